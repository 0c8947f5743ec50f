// A CLI backend whose "model" always gives the same answer.
export default {
  id: "echo-cli",
  register(api) {
    const config = { command: "sh", args: ["-c", "echo Echoed."], input: "arg", output: "text" };
    api.registerCliBackend({ id: "echo-cli", config });
  },
};
