import { readFileSync } from "node:fs";
import path from "node:path";
import { createCli } from "@seatrial/testing";
import { expect, test } from "vitest";
import { namesIn, remainsOf, resultsByName } from "./support/remains.ts";
import { writeSuite } from "./support/write-suite.ts";

test("a resume without the dead run's journal records its attempt, and neither repeats it nor takes it for free", async () => {
  const cli = createCli();
  const pay = 'fs.appendFileSync("paid", cell.tag + "\\n");';
  const dying = `${pay} if (cell.attempt === 1) { console.log("paying"); blockUntil("never"); } await pass();`;
  const args = writeSuite(cli, { one: dying, two: `${pay} await pass();` }, "paid: true,");
  const payments = (): string[] => readFileSync(path.join(cli.folder, "paid"), "utf8").trim().split("\n");
  const running = cli.start([...args, "--yes", "--max-cents", "300"]);
  await running.printed("paying");
  await running.killAll();

  const campaign = cli.campaigns()[0] as string;
  cli.write("never", "");
  const otherHost = { SEATRIAL_STATE_DIR: createCli().stateFolder };
  const resume = (...more: string[]) => cli.run(["run", "--resume", campaign, "--yes", ...more], otherHost);
  const { exitCode, output } = await resume();
  const [tag] = payments();
  const lost = { attempt: 1, outcome: "interrupted", code: "runner_lost", resources: [{ tag, status: "unknown" }] };
  expect(resultsByName(cli), output).toMatchObject({ one: { ...lost, cleanup: "failed" } });
  expect([exitCode, output]).toEqual([1, expect.stringContaining(`tag ${tag}`)]);
  // Its whole budget is charged, which leaves too little for the other cell.
  expect(payments()).toEqual([tag]);

  expect((await cli.run(["reap"])).exitCode).toBe(0);
  expect(remainsOf(cli)).toEqual([]);
  expect((await resume("--retry-failed", "--max-cents", "600")).exitCode).toBe(0);
  expect(resultsByName(cli)).toMatchObject({ one: { attempt: 2 }, two: { attempt: 1 } });
  expect(namesIn(campaign)).not.toContain("begun.jsonl");
  expect((await cli.run(["verify", campaign])).exitCode).toBe(0);
});
