packages:
  - packages/*
  - plugin
  - eval
  - examples
  - e2e/*

# Frameworks are optional peers of the released package; each workspace names those that it needs.
autoInstallPeers: false
updateNotifier: false
