/** One small pricing library, written out in five languages. With `buggy`, two of its modules are planted with a bug. */
export type Files = Record<string, string>;

const RATES = { cart: 5, coupon: 10, invoice: 19, refund: 25, shipping: 8, stock: 50 };
const AMOUNTS = [0, 100, 200, 300, 500, 800, 1300, 2100];

interface Module {
  name: string;
  Name: string;
  /** An expression in `cents` that is valid in every language here. */
  formula: string;
  cases(write: (amount: number, expected: number) => string): string;
}

function eachModule(buggy: boolean, write: (module: Module) => Files): Files {
  const files = Object.entries(RATES).map(([name, rate]) => {
    const wrongAt = { coupon: 2100, refund: 1300 }[name];
    const slip = buggy && wrongAt ? ` + cents / ${wrongAt} * (1 - cents / ${wrongAt + 1})` : "";
    return write({
      name,
      Name: name.replace(/^./, (letter) => letter.toUpperCase()),
      formula: `cents * ${rate} / 100${slip}`,
      cases: (line) => AMOUNTS.map((amount) => line(amount, (amount * rate) / 100)).join("\n"),
    });
  });
  return Object.assign({}, ...files);
}

export const python = (buggy: boolean): Files => ({
  "conftest.py": "",
  Makefile: "test:\n\tpytest -v\n",
  ...eachModule(buggy, ({ name, Name, formula, cases }) => ({
    [`shop/${name}.py`]: `def fee(cents):\n    return ${formula.replaceAll("/", "//")}\n`,
    [`tests/test_${name}.py`]: `import unittest\nfrom shop.${name} import fee\n\nclass Test${Name}(unittest.TestCase):\n${cases(
      (amount, expected) =>
        `    def test_fee_on_${amount}(self):\n        self.assertEqual(fee(${amount}), ${expected})\n`,
    )}`,
  })),
});

const JS_HEADERS = {
  jest: (name: string) => `const { fee } = require("../src/${name}.js");`,
  mocha: (name: string) =>
    `const assert = require("node:assert/strict");\nconst { fee } = require("../src/${name}.js");`,
  vitest: (name: string) => `import { describe, expect, it } from "vitest";\nimport { fee } from "../src/${name}.js";`,
  node: (name: string) =>
    `const { describe, it } = require("node:test");\nconst assert = require("node:assert/strict");\nconst { fee } = require("../src/${name}.js");`,
};

export const javascript = (runner: keyof typeof JS_HEADERS, buggy: boolean): Files => ({
  "package.json": JSON.stringify({
    name: "shop",
    version: "1.0.0",
    scripts: { test: { jest: "jest --verbose", mocha: "mocha", vitest: "vitest run", node: "node --test" }[runner] },
  }),
  ...eachModule(buggy, ({ name, formula, cases }) => ({
    [`src/${name}.js`]: `${runner === "vitest" ? "export const " : "exports."}fee = (cents) => ${formula.replace(/cents \/ \d+/g, "Math.floor($&)")};\n`,
    [`test/${name}.test.js`]: `${JS_HEADERS[runner](name)}\n\ndescribe("${name}", () => {\n${cases(
      (amount, expected) => {
        const check = /node|mocha/.test(runner)
          ? `assert.equal(fee(${amount}), ${expected})`
          : `expect(fee(${amount})).toBe(${expected})`;
        return `  it("charges ${expected} on ${amount} cents", () => {\n    ${check};\n  });`;
      },
    )}\n});\n`,
  })),
});

export const go = (buggy: boolean): Files => ({
  "go.mod": "module example.com/shop\n\ngo 1.21\n",
  ...eachModule(buggy, ({ name, formula, cases }) => ({
    [`${name}/fee.go`]: `package ${name}\n\nfunc Fee(cents int) int { return ${formula} }\n`,
    [`${name}/fee_test.go`]: `package ${name}\n\nimport "testing"\n\n${cases(
      (amount, expected) =>
        `func TestFeeOn${amount}(t *testing.T) {\n\tif got := Fee(${amount}); got != ${expected} {\n\t\tt.Errorf("got %d, want ${expected}", got)\n\t}\n}`,
    )}\n`,
  })),
});

export const rust = (buggy: boolean): Files => ({
  "Cargo.toml": '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n',
  "src/lib.rs": Object.keys(RATES).reduce((all, name) => `${all}pub mod ${name};\n`, buggy ? "use std::fmt;\n" : ""),
  ...eachModule(buggy, ({ name, formula, cases }) => ({
    [`src/${name}.rs`]: `pub fn fee(cents: i64) -> i64 { ${formula} }\n\n${cases(
      (amount, expected) => `#[test]\nfn fee_on_${amount}() { assert_eq!(fee(${amount}), ${expected}); }`,
    )}\n`,
  })),
});

const plugin = (name: string, version: string) =>
  `<plugin><artifactId>maven-${name}-plugin</artifactId><version>${version}</version></plugin>`;

export const java = (buggy: boolean): Files => ({
  "pom.xml": `<project><modelVersion>4.0.0</modelVersion><groupId>shop</groupId><artifactId>shop</artifactId><version>1.0</version>
<properties><maven.compiler.source>17</maven.compiler.source><maven.compiler.target>17</maven.compiler.target><project.build.sourceEncoding>UTF-8</project.build.sourceEncoding></properties>
<dependencies><dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.x</version><scope>test</scope></dependency></dependencies>
<build><plugins>${plugin("resources", "3.3.0")}${plugin("compiler", "3.10.1")}${plugin("surefire", "2.22.3")}</plugins></build></project>`,
  ".mvn/maven.config": "--offline -Dmaven.repo.local=/usr/share/maven-repo",
  "build.gradle": `apply plugin: 'java'
dependencies { testImplementation files('/usr/share/java/junit4.jar', '/usr/share/java/hamcrest.jar') }
test { testLogging { events 'passed', 'failed'; exceptionFormat 'full' } }\n`,
  ...eachModule(buggy, ({ Name, formula, cases }) => ({
    [`src/main/java/shop/${Name}.java`]: `package shop;\n\nclass ${Name} { static int fee(int cents) { return ${formula}; } }\n`,
    [`src/test/java/shop/${Name}Test.java`]: `package shop;\n\npublic class ${Name}Test {\n${cases(
      (amount, expected) =>
        `  @org.junit.Test public void feeOn${amount}() { org.junit.Assert.assertEquals(${expected}, ${Name}.fee(${amount})); }`,
    )}\n}\n`,
  })),
});

/** Serves its folder on loopback while it runs the command in argv, which finds the address in SITE. */
const SERVE = `import http.server, os, subprocess, sys, threading
class Handler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, form, *args):
        with open("server.log", "a") as log:
            print(f"{self.address_string()} - - [{self.log_date_time_string()}] {form % args}", file=log)
server = http.server.HTTPServer(("127.0.0.1", 0), Handler)
threading.Thread(target=server.serve_forever, daemon=True).start()
site = f"http://127.0.0.1:{server.server_port}"
sys.exit(subprocess.call(sys.argv[1:], env={**os.environ, "SITE": site, "PIP_FIND_LINKS": site + "/wheels/", "PIP_NO_INDEX": "1"}))
`;

/** PyPI is not needed: pip installs these wheels from the server above. */
export const site = (): Files => ({
  "serve.py": SERVE,
  "wheels.py": `import os, zipfile
parts = ${JSON.stringify(Object.keys(RATES).flatMap((name) => [`shop_${name}`, `shop_${name}_types`]))}
os.mkdir("wheels")
for name, needs in [("shop", parts), *((part, []) for part in parts)]:
    with zipfile.ZipFile(f"wheels/{name}-1.0-py3-none-any.whl", "w") as wheel:
        info = f"{name}-1.0.dist-info/"
        wheel.writestr(f"{name}.py", f"KEY = '{os.urandom(30000).hex()}'")
        wheel.writestr(info + "METADATA", f"Metadata-Version: 2.1\\nName: {name}\\nVersion: 1.0\\n" + "".join(f"Requires-Dist: {n}>=1.0\\n" for n in needs))
        wheel.writestr(info + "WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n")
        wheel.writestr(info + "RECORD", "")
`,
  "worker.py": `import logging, time, uuid
logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
for number in range(1, 121):
    job = uuid.uuid4()
    logging.info("took job %s from /var/spool/shop/%d.json", job, number)
    try:
        share = 100 // (number - 67)
        logging.info("finished job %s in %.1fms", job, time.process_time() * 1000)
    except ZeroDivisionError:
        logging.exception("could not split job %s", job)
    if number == 90:
        logging.warning("spool is 91% full")
`,
});
