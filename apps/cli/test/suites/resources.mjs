// A suite that makes one of each kind of thing that a run must not leave behind. It can pause in a chosen phase.
// It is JavaScript, as compiling it in each test's empty home would be a third of that test's work.
import { existsSync, mkdirSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { defineFixture, defineSuite } from "seatrial";
import { acquireLock, launch } from "seatrial/process";

const { CLOUD = "cloud", PAUSE_IN, CELLS = "3", STEP_MS = "0" } = process.env;
const cloud = path.resolve(CLOUD);

/** Only the first process to get here pauses, so that a recovery goes straight through. */
async function reach(phase, signal) {
  await sleep(Number(STEP_MS));
  if (phase !== PAUSE_IN || existsSync(`${cloud}.paused`)) return;
  writeFileSync(`${cloud}.paused`, "");
  console.log(`paused in ${phase}`);
  while (!existsSync(`${cloud}.go`)) await sleep(10, undefined, { signal });
}

await reach("start-up");

const server = defineFixture({
  name: "server",
  scope: "campaign",
  selfContained: true,
  async setup({ privateFolder, processFolder, signal }) {
    const data = path.join(privateFolder(), "data");
    writeFileSync(data, "");
    acquireLock(`${data}.lock`);
    const args = ["-c", '(setsid tail -f "$0" &); exec tail -f "$0"', data];
    await launch({ command: "sh", args, stateDir: processFolder() });
    await reach("target", signal);
    return { data };
  },
});

const project = defineFixture({
  name: "project",
  needs: [server],
  async setup({ tag, signal }) {
    mkdirSync(path.join(cloud, tag), { recursive: true });
    await reach("setup", signal);
    return { id: tag };
  },
  // It fails unless the item went first.
  teardown: ({ id }) => existsSync(path.join(cloud, id)) && rmdirSync(path.join(cloud, id)),
  recover: ({ tag }) => (existsSync(path.join(cloud, tag)) ? { id: tag } : undefined),
});

const itemOf = (tag) => path.join(cloud, tag, "item");

const item = defineFixture({
  name: "item",
  needs: ["project"],
  setup({ tag }) {
    writeFileSync(itemOf(tag), "");
    return itemOf(tag);
  },
  async teardown(file) {
    await reach("teardown");
    rmSync(file, { force: true });
  },
  recover: ({ tag }) => itemOf(tag),
});

export default defineSuite({
  id: "resources",
  matrix: { n: Array.from({ length: Number(CELLS) }, (_, index) => index + 1) },
  checkpoints: ["made", "intact"],
  fixtures: [server, project, item],
  async run(cell) {
    const file = await cell.checkpoint("made", () => cell.use(item));
    const { data } = await cell.use(server);
    await cell.attach("data.txt", { file: data });
    await cell.checkpoint("intact", async () => {
      await reach("cell", cell.signal);
      return existsSync(file) && existsSync(data);
    });
  },
});
