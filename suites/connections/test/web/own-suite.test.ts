import { readFileSync } from "node:fs";
import path from "node:path";
import { createCli, filesIn, workspaceRoot } from "@seatrial/testing";
import { expect, test } from "vitest";
import { resultsOf, startPlatform } from "../practice/helpers.ts";

test("the manual's suite for a web app logs in, takes its screenshot and cleans up", async () => {
  const [cli, platform] = [createCli(), await startPlatform()];
  const manual = readFileSync(path.join(workspaceRoot, "docs/suites/connections.md"), "utf8");
  const suite = cli.write("web.ts", /^```ts\n(.*?)^```$/ms.exec(manual)?.[1] ?? "");
  const env = { APP_URL: platform.target.baseURL, APP_TOKEN: platform.env.PRACTICE_TOKEN };
  const finished = await cli.run(["run", "--suite", suite, "--show-errors"], env);

  expect(finished, finished.output).toMatchObject({ exitCode: 0 });
  expect(cli.campaigns().flatMap(filesIn)).toContainEqual(expect.stringMatching(/screenshot\.png$/));
  expect(await platform.list("")).toMatchObject([{ status: "archived" }]);
});

test("a browser that crashes fails only the cell that was in it", async () => {
  const cli = createCli();
  const suite = cli.write(
    "crash.ts",
    `import { browserFixtures, browserSession } from "seatrial/journeys";
    export default {
      id: "crash", matrix: { step: ["first", "second"] }, checkpoints: ["alive"], fixtures: browserFixtures,
      async run(cell) {
        const { page, context } = await cell.use(browserSession);
        if (cell.axes.step === "first") {
          const gone = new Promise((resolve) => page.once("close", resolve));
          (await context.browser().newBrowserCDPSession()).send("Browser.close").catch(() => {});
          await gone;
        }
        await cell.checkpoint("alive", () => page.setContent("Hello"));
      },
    };`,
  );
  await cli.run(["run", "--suite", suite]);
  expect(resultsOf(cli).map(({ outcome }) => outcome)).toEqual(["failed", "passed"]);
});
