import { readFileSync } from "node:fs";
import { createCli, fakeSecret, filesIn } from "@seatrial/testing";
import { expect, test } from "vitest";

const SUITE = `console.log("loading with", process.env.DEPLOY_TOKEN);
  export default {
    id: "s",
    matrix: { name: ["dumps", "needs"] },
    checkpoints: ["dumped"],
    requires: ({ name }) => ({ secrets: name === "needs" ? ["DECLARED"] : [] }),
    async run(cell) {
      console.log(JSON.stringify(process.env));
      await cell.checkpoint("dumped", () => cell.attach("env.txt", JSON.stringify(process.env)));
    },
  };`;

test("a credential in the environment is masked though no cell has read it, and other values are not", async () => {
  const cli = createCli();
  const secrets = { DECLARED: fakeSecret(), DEPLOY_TOKEN: fakeSecret(), PGPASSWORD: fakeSecret() };
  const harmless = { BUILD_ID: fakeSecret(), DB_PASSWORD: "postgres", SSH_KEY: cli.write("suite.mjs", SUITE) };

  const { exitCode, output } = await cli.run(["run", "--suite", "suite.mjs", "--id", "s/dumps"], {
    ...secrets,
    ...harmless,
  });

  expect(exitCode).toBe(0);
  expect(output).toContain("loading with [REDACTED]");
  const stored = filesIn(cli.campaigns()[0] as string).map((file) => readFileSync(file, "utf8"));
  for (const text of [output, stored.join("\n")]) {
    for (const value of Object.values(secrets)) expect(text).not.toContain(value);
    for (const [name, value] of Object.entries(harmless)) expect(text).toContain(`"${name}":"${value}"`);
  }
});
