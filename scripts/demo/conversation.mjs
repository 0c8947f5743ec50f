/** @typedef {import("./recorder.mjs").Recorder} Recorder */
const TEST = "node --test --test-reporter=spec";

const SPLIT_LINE = `  const fields = [""];
  let quoted = false;
  for (const character of line) {
    if (character === '"') quoted = !quoted;
    else if (character === "," && !quoted) fields.push("");
    else fields[fields.length - 1] += character;
  }
  return fields.map((field) => field.trim());`;

const CSV_TEST = `import assert from "node:assert/strict";
import { test } from "node:test";
import { splitLine } from "../src/csv.js";

test("a quoted comma stays in its field", () => {
  assert.deepEqual(splitLine('7001,"Market Cafe, Ltd",DE'), ["7001", "Market Cafe, Ltd", "DE"]);
});
`;

/** @param {Recorder} agent */
function fixRounding(agent) {
  agent.user("The accountant says that our March tax is a little too low. Find out why.", { afterMinutes: 0 });
  agent.exec("git ls-files | xargs wc -l");
  for (const path of ["README.md", "src/invoice.js", "data/catalogue.json"]) agent.read(path);
  agent.exec("node src/cli.js invoices");
  agent.exec(TEST);
  agent.exec("grep -rn percentOf src test");
  agent.read("src/money.js");
  agent.edit(
    "src/money.js",
    "Math.sign(exact) * Math.floor(Math.abs(exact))",
    "Math.sign(exact) * Math.round(Math.abs(exact))",
  );
  agent.exec(TEST);
  agent.say("`percentOf` rounded down instead of to the nearest cent. That is fixed, and the tests pass.");
}

/** @param {Recorder} agent */
function fixQuotes(agent) {
  agent.user("That explains some cents, but whole orders are missing too.", { afterMinutes: 2 });
  agent.exec("node src/cli.js check");
  agent.read("data/orders.csv");
  agent.read("src/csv.js");
  agent.write("test/csv.test.js", CSV_TEST);
  agent.exec(TEST);
  agent.edit("src/csv.js", `  return line.split(",").map((field) => field.replaceAll('"', "").trim());`, SPLIT_LINE);
  agent.exec(TEST);
  agent.exec("node src/cli.js check");
  agent.exec("node src/cli.js invoices");
  agent.say("A comma in a customer's name shifted the columns, so those rows were skipped. Every row is invoiced now.");
}

/** @param {Recorder} agent */
function commit(agent) {
  agent.user("Good. Commit both fixes, separately.", { afterMinutes: 1 });
  agent.exec("git status");
  agent.exec("git diff");
  agent.exec("git commit -m 'Round tax to the nearest cent' src/money.js");
  agent.exec("git add -A && git commit -m 'Keep a quoted comma in its field'");
  agent.say("Both are committed.");
}

/** @param {Recorder} agent */
function addShipping(agent) {
  agent.user("Back from a meeting. Please add shipping as a column of the report.", { afterMinutes: 25 });
  agent.read("src/report.js");
  agent.edit(
    "src/report.js",
    'const COLUMNS = ["net", "tax", "total"];',
    'const COLUMNS = ["shipping", "net", "tax", "total"];',
  );
  agent.exec("node src/cli.js report");
  agent.exec(TEST);
  agent.exec("git commit -am 'Show shipping in the report'");
  agent.say("The report now shows shipping by country.");
}

/** @param {Recorder} agent */
function changeThreshold(agent) {
  agent.user("What would free shipping from 60 euros, instead of 75, have cost us? Don't keep the change.", {
    afterMinutes: 2,
  });
  agent.edit("src/invoice.js", "const FREE_SHIPPING_FROM = 7500;", "const FREE_SHIPPING_FROM = 6000;");
  agent.exec("node src/cli.js report");
  agent.exec("git checkout src/invoice.js && git status --short");
  agent.say("The shipping column of the last two reports shows the difference. The change is undone.");
}

/** @param {Recorder} agent */
function wrapUp(agent) {
  agent.user("Show me invoice 7012, and note today's fixes in a changelog.", { afterMinutes: 3 });
  agent.exec("node src/cli.js invoice 7012");
  agent.exec("git log --stat");
  agent.write(
    "CHANGELOG.md",
    "# Changes\n\n- Tax rounds to the nearest cent.\n- Names may hold commas.\n- The report shows shipping.\n",
  );
  agent.exec("git add -A && git commit -m 'Start a changelog'");
  agent.say("The invoice is above, and the changelog is committed.");
}

export const TURNS = [fixRounding, fixQuotes, commit, addShipping, changeThreshold, wrapUp];
