/** The parser that the package keeps to itself, for the fuzzer. */
export { JsonSplitter } from "../read/json-splitter.ts";
