import { compile } from "./lib/compile.mjs";
import { install } from "./lib/install.mjs";

install("build");
await compile();
