import { once } from "node:events";
import path from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { tempFolder } from "@seatrial/testing";
import { onTestFinished } from "vitest";
import { closeAll, type LaunchSpec, launch, type OwnedProcess, type Proof, proofOf } from "../src/index.ts";

const library = path.resolve(import.meta.dirname, "../dist/index.js");

/** A state folder whose processes end with the test. */
export function stateFolder(): string {
  const stateDir = path.join(tempFolder(), "state");
  onTestFinished(async () => void (await closeAll(stateDir, { graceMs: 0 })));
  return stateDir;
}

export function shell(script: string, spec: Partial<LaunchSpec> = {}): Promise<OwnedProcess> {
  return launch({ command: "sh", args: ["-c", script], ...spec, stateDir: spec.stateDir ?? stateFolder() });
}

/** Arguments for another Node process, in which the built library is `lib`. */
function withLibrary(source: string): string[] {
  return ["--input-type=module", "-e", `import * as lib from ${JSON.stringify(library)};\n${source}`];
}

export function otherProcess(source: string, spec: Partial<LaunchSpec> = {}): Promise<OwnedProcess> {
  return shell("", { command: process.execPath, args: withLibrary(source), ...spec });
}

export async function firstLine({ stdout }: { stdout: Readable }): Promise<string> {
  const [line] = await once(createInterface({ input: stdout }), "line");
  return line;
}

/** The proof of the running process whose pid a child prints first. */
export async function printedProof(child: { stdout: Readable }): Promise<Proof> {
  const line = await firstLine(child);
  const proof = proofOf(Number(line));
  if (!proof) throw new Error(`Expected the pid of a running process, got: ${line}`);
  return proof;
}
