import { Serial } from "./async.ts";
import { type Backend, type Source, sizeOf } from "./backend.ts";

export function memoryBackend(): Backend {
  const values = new Map<string, Buffer>();
  const serial = new Serial();
  let used = 0;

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
        const { value, writes } = await work(source);
        for (const [key, bytes] of writes) {
          used += sizeOf(key, bytes) - sizeOf(key, values.get(key));
          if (bytes) values.set(key, bytes);
          else values.delete(key);
        }
        return value;
      }),
    peek: async (key) => values.get(key),
    usedBytes: async () => used,
    scrub: async () => {},
    verify: async () => {},
    inspect: async () => [],
    salvage: async () => [],
    close: () => serial.drain(),
  };
}
