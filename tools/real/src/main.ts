// pnpm test:real [--sample] [FOLDER…] [-t TEST-NAME]
import { spawnSync } from "node:child_process";
import { globSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { installPrograms } from "./install.ts";
import { onLoopbackOnly } from "./isolate.ts";

const root = path.resolve(import.meta.dirname, "../../..");
const { values, positionals } = parseArgs({
  options: { sample: { type: "boolean" }, name: { type: "string", short: "t" } },
  allowPositionals: true,
});

const testFiles = globSync("{apps,packages,suites,tools}/*/test/**/*.real.test.ts", { cwd: root }).filter(
  (file) => positionals.length === 0 || positionals.some((wanted) => file.includes(wanted)),
);
if (testFiles.length === 0) {
  console.error(`No real-system test has ${positionals.join(" or ")} in its path.`);
  process.exit(2);
}

for (const packageFolder of new Set(testFiles.map((file) => file.replace(/\/test\/.*/, "")))) {
  installPrograms(
    path.join(root, packageFolder, "test/programs"),
    path.join(root, ".real", path.basename(packageFolder)),
  );
}

const filter = values.name === undefined ? [] : ["-t", values.name];
const [command = "", ...args] = onLoopbackOnly([
  path.join(root, "node_modules/.bin/vitest"),
  "run",
  ...testFiles,
  ...filter,
]);
const env = { ...process.env, SEATRIAL_REAL: values.sample ? "sample" : "all" };
process.exitCode = spawnSync(command, args, { cwd: root, env, stdio: "inherit" }).status ?? 1;
