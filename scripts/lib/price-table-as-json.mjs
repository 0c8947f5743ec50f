import { deepStrictEqual } from "node:assert";
import { runInThisContext } from "node:vm";

const TABLE = /(?<=^const \w+ = )\[\n[\s\S]*?\n\]/;

/**
 * The price list is a megabyte of object literals, which takes V8 longer to compile than Node takes to start. As JSON
 * it loads in a tenth of that time.
 * @type {import("rolldown").Plugin}
 */
export const priceTableAsJson = {
  name: "price-table-as-json",
  transform: {
    filter: { id: /genai-prices[\\/]dist[\\/]index\.js$/ },
    handler(source, path) {
      const [literal] = TABLE.exec(source) ?? [];
      if (!literal) throw new Error(`${path} no longer starts with its price table.`);
      const table = runInThisContext(literal);
      const json = JSON.stringify(table);
      deepStrictEqual(JSON.parse(json), table, `The price table in ${path} is no longer plain data.`);
      return source.replace(TABLE, () => `JSON.parse(${JSON.stringify(json)})`);
    },
  },
};
