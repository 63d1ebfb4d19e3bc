import { createCli } from "@seatrial/testing";
import { expect, test } from "vitest";
import { executorOf, expectNothingLeft } from "./support/remains.ts";

test.each([
  ["--help", 0],
  ["--no-such-option", 2],
])("the executor that was started ahead of `run %s` does not outlive it", async (option, exitCode) => {
  const cli = createCli();
  expect(await cli.run(["run", option])).toMatchObject({ exitCode });
  await expectNothingLeft(cli);
});

test("an executor that has no run yet ends by itself when its supervisor is killed", async () => {
  const cli = createCli();
  cli.write("stall.cjs", 'if (!process.send) process.on("exit", () => { console.log("stalled"); for (;;); });');
  const running = cli.start(["run", "--help"], { NODE_OPTIONS: "--require ./stall.cjs" });
  await running.printed("stalled");
  const executor = executorOf(cli, running);
  running.child.kill("SIGKILL");
  expect(executor).toBeDefined();
  await expectNothingLeft(cli);
});
