// pnpm bench redaction: the redactor beside a RegExp and secretlint, then each of its interfaces, then awkward input.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { Readable, Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { createRedactor } from "@seatrial/redaction";
import { awkwardUnits } from "./awkward.ts";
import { logRecord, makeLog, makeSecrets } from "./log.ts";
import { regExpMasker, secretlintFindings } from "./peers.ts";

const MEGABYTE = 1e6;
/** With fewer, one disturbed spell of the machine decides a ratio. */
const ROUNDS = 9;
const COMMAND = path.resolve(import.meta.dirname, "../../../../../apps/cli/dist/bin.js");

const REPORT_USAGE = "data:text/javascript,process.on('exit', () => console.error(JSON.stringify(process.cpuUsage())))";
let spentByCommands = 0;

const allSecrets = makeSecrets(1000);
const log = makeLog(100 * MEGABYTE, allSecrets.slice(0, 10));
// The peers are not charged for decoding. The RegExp gets the fastest kind of string, and secretlint what its command reads.
const logText = log.toString("latin1");
const decodedLog = log.toString();
const secrets = allSecrets.slice(0, 100);
const redactor = createRedactor({ secrets });

await comparePeers();
await timeInterfaces();
await timeAwkwardInput();

/** The best of a few runs, in seconds of processor time, which other work on the machine disturbs least. */
async function time(work: () => unknown, runs = 3): Promise<number> {
  let best = Number.POSITIVE_INFINITY;
  for (let run = 0; run < runs; run++) {
    globalThis.gc?.();
    // Memory is given back on other threads, whose time belongs to the run before.
    await setTimeout(50);
    const start = processorSeconds();
    await work();
    best = Math.min(best, processorSeconds() - start);
  }
  return best;
}

function processorSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system + spentByCommands) / 1e6;
}

function runCommand(args: string[], env: NodeJS.ProcessEnv): void {
  const { status, stderr } = spawnSync(process.execPath, ["--import", REPORT_USAGE, COMMAND, ...args], { env });
  if (status !== 0) throw new Error(`seatrial ${args[0]} failed: ${stderr}`);
  const { user, system }: NodeJS.CpuUsage = JSON.parse(stderr.toString());
  spentByCommands += user + system;
}

/** Taking turns gives both sides the same share of a busy machine's bad moments. */
async function timeInTurn(ours: () => unknown, theirs: () => unknown, rounds: number): Promise<[number, number]> {
  let best: [number, number] = [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY];
  for (let round = 0; round < rounds; round++) {
    best = [Math.min(best[0], await time(ours, 1)), Math.min(best[1], await time(theirs, 1))];
  }
  return best;
}

function rate(size: number, seconds: number): string {
  return `${Math.round(size / MEGABYTE / seconds)} MB/s`;
}

function each(count: number, seconds: number): string {
  return `${((seconds / count) * 1e6).toFixed(2)} µs`;
}

function printRow(...cells: string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

function printHeading(...cells: string[]): void {
  console.log();
  printRow(...cells);
  printRow(...cells.map(() => "---"));
}

function printComparison(
  name: string,
  target: number | undefined,
  seconds: [number, number],
  show: (seconds: number) => string,
): void {
  const [ours, theirs] = seconds;
  const isMissed = target !== undefined && theirs / ours < target;
  if (isMissed) process.exitCode = 1;
  printRow(
    name,
    show(ours),
    show(theirs),
    `${(theirs / ours).toFixed(1)}×`,
    target ? `${target}×${isMissed ? ", missed" : ""}` : "none",
  );
}

async function comparePeers(): Promise<void> {
  printHeading("Against", "Seatrial", "Peer", "Ratio", "Target");
  const bulk = (seconds: number): string => rate(log.length, seconds);
  for (const { count, regExpTarget, secretlintTarget } of [
    { count: 10, secretlintTarget: 6 },
    { count: 100, regExpTarget: 2, secretlintTarget: 6 },
    { count: 1000, regExpTarget: 3 },
  ]) {
    const some = allSecrets.slice(0, count);
    const { bytes } = createRedactor({ secrets: some });
    const mask = regExpMasker(some);
    if (bytes(log).toString("latin1") !== mask(logText))
      throw new Error("The redactor and the RegExp masked different text.");
    const lint = async (): Promise<void> => {
      if ((await secretlintFindings(some, decodedLog)) === 0) throw new Error("secretlint found none of the secrets.");
    };
    const ours = (): unknown => bytes(log);
    printComparison(
      `RegExp, ${count} secrets`,
      regExpTarget,
      await timeInTurn(ours, () => mask(logText), ROUNDS),
      bulk,
    );
    if (secretlintTarget)
      printComparison(`secretlint, ${count} secrets`, secretlintTarget, await timeInTurn(ours, lint, ROUNDS), bulk);
  }

  const strings = Array.from({ length: 20_000 }, (_, index) => log.toString("utf8", 200 * index, 200 * index + 200));
  const onStrings = (mask: (text: string) => string) => (): unknown => strings.map((text) => mask(text));
  const seconds = await timeInTurn(onStrings(redactor.text), onStrings(regExpMasker(secrets)), 15);
  printComparison("RegExp, 100 secrets, 200-byte strings", 1, seconds, (total) => each(strings.length, total));
}

async function timeInterfaces(): Promise<void> {
  printHeading("Interface, 100 secrets", "Speed");
  const folder = mkdtempSync(path.join(tmpdir(), "redaction-bench-"));
  const [plain = "", packed = "", output = ""] = ["in.log", "in.log.gz", "out"].map((name) => path.join(folder, name));
  writeFileSync(plain, log);
  writeFileSync(packed, gzipSync(log, { level: 1 }));
  const chunks = Array.from({ length: Math.ceil(log.length / 65_536) }, (_, n) =>
    log.subarray(65_536 * n, 65_536 * (n + 1)),
  );
  const env = Object.fromEntries(secrets.map((secret, index) => [`KEY_${index}`, secret]));
  const naming = Object.keys(env).flatMap((name) => ["--secret-env", name]);
  const command = (...args: string[]): unknown => runCommand([...args, ...naming], env);
  const bulk: Record<string, () => unknown> = {
    "`stream()`, 64 KB chunks": () =>
      pipeline(Readable.from(chunks), redactor.stream(), new Writable({ write: (_chunk, _encoding, done) => done() })),
    "`file()`": () => redactor.file(plain, output),
    "`file()`, gzip, by unpacked size": () => redactor.file(packed, output),
    "`seatrial redact FILE -o FILE`": () => command("redact", plain, "-o", output),
    "`seatrial scan`": () => command("scan", output),
  };
  try {
    for (const [name, work] of Object.entries(bulk)) printRow(name, rate(log.length, await time(work, 2)));
  } finally {
    rmSync(folder, { recursive: true });
  }
  const records = Array.from({ length: 50_000 }, logRecord);
  printRow("`value()`, one log record", each(records.length, await time(() => records.map(redactor.value))));
  printRow("`createRedactor()`", each(100, await time(() => Array.from({ length: 100 }, () => createRedactor()))));
  printRow("`add()`, one of 1,000", each(1000, await time(() => createRedactor({ secrets: allSecrets }))));
}

async function timeAwkwardInput(): Promise<void> {
  printHeading("Awkward input, 100 secrets", "2 MB", "20 MB");
  for (const [name, unit] of Object.entries(awkwardUnits(secrets[0] ?? ""))) {
    const rates: string[] = [];
    for (const input of [2 * MEGABYTE, 20 * MEGABYTE].map((size) => Buffer.alloc(size, unit))) {
      rates.push(rate(input.length, await time(() => redactor.bytes(input), 1)));
    }
    printRow(name, ...rates);
  }
}
