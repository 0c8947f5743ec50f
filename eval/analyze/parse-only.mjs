// The measure for `analyze`: read each file of a folder line by line, and parse each line.
import { createReadStream, readdirSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";

const [folder = "."] = process.argv.slice(2);
let broken = 0;
for (const name of readdirSync(folder))
  for await (const line of createInterface({ input: createReadStream(join(folder, name)) }))
    try {
      JSON.parse(line);
    } catch {
      broken++;
    }
console.log(broken);
