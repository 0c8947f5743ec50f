/** What the scripted tools print. The recorded requests hold these texts, so add new ones and edit none. */

const lines = (count: number, line: (n: number) => string): string =>
  Array.from({ length: count }, (_, n) => line(n + 1)).join("\n");

export const source = (name: string, functions = 14): string =>
  `import { rates } from "./${name}-rates.ts";\n\n${lines(
    functions,
    (n) =>
      `export function ${name}Step${n}(parcel: Parcel): number {\n  const weight = parcel.grams / ${n * 50};\n` +
      `  if (weight > ${n}) return rates.heavy * weight; // “Größe” ${n} 📦\n  return rates.light + ${n};\n}\n`,
  )}`;

export const matches = lines(
  48,
  (n) => `src/zone${n % 4}/route.ts:${n * 7}:  const fee${n} = surcharge(parcel, ${n});`,
);

export const config = JSON.stringify(
  { name: "depot", retries: 3, zones: Array.from({ length: 24 }, (_, id) => ({ id, hub: `hub-${id}`, open: id > 4 })) },
  null,
  2,
);

const field = (n: number) => [`field${n}`, { type: "string", description: `Line ${n} of the shipping label` }];
export const schema = JSON.stringify(
  { type: "object", properties: Object.fromEntries(Array.from({ length: 20 }, (_, n) => field(n))) },
  null,
  2,
);

export const page = `Carrier handbook\n${lines(
  8,
  (n) => `\n## Rule ${n}\n\n${`Parcels of class ${n} are weighed at the depot before they are loaded. `.repeat(4)}`,
)}`;

export const trace = `TypeError: Cannot read properties of undefined (reading 'grams')\n${lines(
  30,
  (n) => `    at layer${n} (/app/src/layers/layer${n % 3}.js:${n * 3}:11)`,
)}\n\n(Command exited with code 1)`;

const passes = (count: number) => lines(count, (n) => `tests/test_fees.py::test_zone_${n} \x1b[32mPASSED\x1b[0m`);
export const greenTests = `${passes(60)}\n\n===== 60 passed in 0.84s =====`;
export const redTests = `${passes(59)}
tests/test_fees.py::test_rounding FAILED

===== FAILURES =====
_____ test_rounding _____
E   AssertionError: assert 4.99 == 5.0
tests/test_fees.py:88: AssertionError
===== 1 failed, 59 passed in 0.91s =====

(Command exited with code 1)`;

export const install = `${lines(
  12,
  (n) => `Collecting crate${n}\n  Downloading crate${n}-1.${n}.0-py3-none-any.whl (${n}1 kB)`,
)}\n${lines(9, () => "Waiting for the index")}\nSuccessfully installed crate1-1.1.0 crate2-1.2.0`;

export const log = lines(70, (n) => `2026-03-02T10:${10 + (n % 50)}:00Z INFO scanner heartbeat from gate ${n % 2}`);

export const essay = `The fee is rounded twice.\n\n${lines(
  5,
  (n) => `${`In zone ${n} the surcharge is added after the first rounding, which loses a cent. `.repeat(3)}\n`,
)}\nRounding once, at the end, mends it.`;

export const paste = `Why does the scanner stall? Here is its log:\n\n\`\`\`\n${log.slice(0, 1700)}\n\`\`\`\n\nKeep it short.`;

/** The engine never decodes an image, so any bytes do. */
export const image = (name: string) => ({
  data: Buffer.from(`picture of ${name} `.repeat(6)).toString("base64"),
  mimeType: "image/png",
});
