import { describeConformance } from "./testing/conformance.ts";

describeConformance("in-memory", () => ({ store: "memory" }));
