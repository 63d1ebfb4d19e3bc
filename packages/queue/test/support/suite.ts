// A suite that acts on a folder which stands for the outside world, and notes there all that it does.
import { appendFileSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { AnySuite, Fixture } from "@seatrial/core";

const {
  WORLD = "",
  MACHINE,
  CELLS = "6",
  ACCOUNTS,
  OVERLAP = "2",
  PAID,
  KEYED,
  ATTENDED,
  FAILING,
  LARGE,
} = process.env;
const inWorld = (...parts: string[]): string => path.join(WORLD, ...parts);
const note = (what: string, n: unknown): void => appendFileSync(inWorld("log"), `${what} ${n} ${MACHINE}\n`);
const accountOf = (n: unknown): string => `account-${ACCOUNTS ? Number(n) % Number(ACCOUNTS) : n}`;

/** It ignores the cell's signal on purpose, so that only the runner can keep the cell from its next step. */
async function pass(gate: string): Promise<void> {
  while (existsSync(inWorld("gates", gate))) await sleep(20);
}

const server: Fixture<string> = {
  name: "server",
  scope: "campaign",
  setup({ tag }) {
    writeFileSync(inWorld("resources", `server.${tag}`), "");
    return `server.${tag}`;
  },
  async teardown(name) {
    note("closing", 0);
    await pass("server");
    if (existsSync(inWorld("gates", "broken-server"))) throw new Error("The server cannot be removed.");
    rmSync(inWorld("resources", name), { force: true });
  },
};

const project: Fixture<{ name: string; n: unknown }, unknown> = {
  name: "project",
  needs: [server],
  setup({ tag, save }, n) {
    const receipt = { name: `${accountOf(n)}.${tag}`, n };
    save(receipt);
    if (readdirSync(inWorld("resources")).some((name) => name.startsWith(`${accountOf(n)}.`))) note("overlapped", n);
    mkdirSync(inWorld("resources", receipt.name));
    return receipt;
  },
  async teardown({ name, n }) {
    note("removing", n);
    await pass(`teardown-${MACHINE}`);
    rmSync(inWorld("resources", name), { recursive: true, force: true });
    note("removed", n);
  },
};

const suite: AnySuite = {
  id: "fleet",
  matrix: { n: Array.from({ length: Number(CELLS) }, (_, index) => index + 1) },
  checkpoints: ["made", "paid"],
  fixtures: [server, project],
  concurrency: Number(OVERLAP),
  paid: PAID !== undefined,
  rehearsable: true,
  locks: ({ n }) => [accountOf(n)],
  requires: ({ n }) => ({ secrets: String(n) === KEYED ? ["FLEET_KEY"] : [], attended: String(n) === ATTENDED }),
  async run(cell) {
    const { n } = cell.axes;
    await cell.checkpoint("made", () => cell.create(project, n));
    note("began", n);
    await pass("cells");
    await pass(`cell-${n}`);
    await cell.checkpoint("paid", () => note("paid", n));
    const key = String(n) === KEYED ? await cell.secret("FLEET_KEY") : "none";
    await cell.attach("logs/seen.txt", `${key}\n${JSON.stringify(process.env)}\n`);
    if (LARGE) await cell.attach("large.txt", "All work and no play.\n".repeat(Number(LARGE)));
    if (String(n) === FAILING) throw new Error("Raw words from a target.");
  },
};

export default suite;
