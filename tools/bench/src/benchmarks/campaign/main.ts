// Whole campaigns beside Playwright Test with one worker and its HTML and JUnit reporters.
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { findChromium } from "@seatrial/browser";
import { medianSeconds, type NodeCommand, peakMebibytes } from "../../whole-command.ts";

const benchFolder = path.resolve(import.meta.dirname, "../../..");
const project = mkdtempSync(path.join(tmpdir(), "seatrial-bench-"));
const executablePath = await findChromium({});

const BROWSE = `await page.setContent("<button onclick='this.textContent = 1'>Go</button>");
  await page.getByRole("button").click();
  await page.getByText("1").waitFor();`;

const FILES = {
  "package.json": '{ "type": "module" }',
  "playwright.config.ts": `export default {
    workers: 1,
    reporter: [["html", { open: "never" }], ["junit", { outputFile: "junit.xml" }]],
    use: { launchOptions: { executablePath: ${JSON.stringify(executablePath)} } },
  };`,
  "empty.spec.ts": `import { test } from "@playwright/test";
    for (let n = 0; n < Number(process.env.CELLS); n++) test("cell " + n, () => {});`,
  "browser.spec.ts": `import { test } from "@playwright/test";
    for (let n = 0; n < Number(process.env.CELLS); n++) test("cell " + n, async ({ page }) => { ${BROWSE} });`,
  "empty.suite.ts": `import { defineSuite } from "seatrial";
    export default defineSuite({
      id: "empty", matrix: { n: Array.from({ length: Number(process.env.CELLS) }, (_, n) => n) }, checkpoints: ["done"],
      run: (cell) => cell.checkpoint("done", () => {}),
    });`,
  "browser.suite.ts": `import { defineSuite } from "seatrial";
    import { browserFixtures, browserSession } from "seatrial/journeys";
    export default defineSuite({
      id: "browser", matrix: { n: Array.from({ length: Number(process.env.CELLS) }, (_, n) => n) }, checkpoints: ["done"],
      fixtures: browserFixtures,
      async run(cell) {
        const { page } = await cell.use(browserSession);
        await cell.checkpoint("done", async () => { ${BROWSE} });
      },
    });`,
};

const CASES = [
  { work: "1 empty cell", kind: "empty", cells: 1, rounds: 15 },
  { work: "1,000 empty cells", kind: "empty", cells: 1000, rounds: 5 },
  { work: "10,000 empty cells", kind: "empty", cells: 10_000, rounds: 3 },
  { work: "20 short browser cells", kind: "browser", cells: 20, rounds: 3 },
];

for (const [name, content] of Object.entries(FILES)) writeFileSync(path.join(project, name), content);
symlinkSync(path.join(benchFolder, "node_modules"), path.join(project, "node_modules"));

try {
  console.log("| Work | Playwright Test | Seatrial | Time | Memory |\n| --- | --- | --- | --- | --- |");
  for (const { work, kind, cells, rounds } of CASES) {
    const env = { NO_COLOR: undefined, CELLS: String(cells), SEATRIAL_STATE_DIR: path.join(project, "state") };
    const command = (...args: string[]): NodeCommand => ({ args, cwd: project, env });
    const peer = command("node_modules/@playwright/test/cli.js", "test", `${kind}.spec.ts`);
    const own = command(path.join(benchFolder, "../../apps/cli/dist/bin.js"), "run", "--suite", `${kind}.suite.ts`);
    // These two runs also warm each side's compile cache.
    const [peerMemory, ownMemory] = [await peakMebibytes(peer), await peakMebibytes(own)];
    const [peerSeconds = 0, ownSeconds = 0] = await medianSeconds([peer, own], rounds);
    const figures = (seconds: number, memory: number): string => `${seconds.toFixed(2)} s, ${memory.toFixed(0)} MiB`;
    const ratios = [ownSeconds / peerSeconds, ownMemory / peerMemory].map((ratio) => `${ratio.toFixed(2)}×`);
    console.log(
      `| ${[work, figures(peerSeconds, peerMemory), figures(ownSeconds, ownMemory), ...ratios].join(" | ")} |`,
    );
  }
} finally {
  rmSync(project, { recursive: true, force: true });
}
