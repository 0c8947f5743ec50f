import { Serial } from "./async.ts";
import { type Backend, type Source, sizeOf } from "./backend.ts";
import { FIRST_FORMAT } from "./format.ts";

export function memoryBackend(): Backend {
  const values = new Map<string, Buffer>();
  const serial = new Serial();
  let used = 0;
  let marked = FIRST_FORMAT;

  const source: Source = {
    get: async (keys) => keys.map((key) => values.get(key)),
    scan: async (prefix, { after = "", limit }) =>
      [...values.keys()]
        .filter((key) => key.startsWith(prefix) && key > after)
        .sort()
        .slice(0, limit),
  };

  return {
    location: "memory",
    transact: (work) =>
      serial.run(async () => {
        const { value, writes, format } = await work(source);
        marked = Math.max(marked, format);
        for (const [key, bytes] of writes) {
          used += sizeOf(key, bytes) - sizeOf(key, values.get(key));
          if (bytes) values.set(key, bytes);
          else values.delete(key);
        }
        return value;
      }),
    peek: async (key) => values.get(key),
    format: async () => marked,
    usedBytes: async () => used,
    scrub: async () => {},
    removeCopies: async () => {},
    verify: async () => {},
    inspect: async () => [],
    salvage: async () => [],
    close: () => serial.drain(),
  };
}
