import { readFileSync } from "node:fs";
import path from "node:path";
import { createCli } from "@seatrial/testing";
import { expect, test } from "vitest";

const SUITE = `export default { id: "one", checkpoints: ["done"], run: (cell) => cell.checkpoint("done", () => {}) };`;
const LOG_IMPORTS = `
  const { appendFileSync } = require("node:fs");
  require("node:module").registerHooks({
    resolve(specifier, context, next) {
      appendFileSync(__dirname + "/imports.log", specifier + "\\n");
      return next(specifier, context);
    },
  });`;

test.each([
  [[], 0, []],
  // It is refused before any connection is made, but only once the client has been loaded.
  [["--queue", "not-a-url"], 2, ["@seatrial/queue", "bullmq", "ioredis"]],
])("run %j exits with %i, having loaded %j", async (args, exitCode, loaded) => {
  const cli = createCli();
  const env = { NODE_OPTIONS: `--require ${cli.write("log-imports.cjs", LOG_IMPORTS)}` };
  expect(await cli.run(["run", "--suite", cli.write("one.mjs", SUITE), ...args], env)).toMatchObject({ exitCode });
  const imports = readFileSync(path.join(cli.folder, "imports.log"), "utf8").split("\n");
  expect(["@seatrial/queue", "bullmq", "ioredis"].filter((name) => imports.includes(name))).toEqual(loaded);
});
