import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { createCli, type Finished, filesIn } from "@seatrial/testing";
import type { Sample } from "./sample.ts";

export function report(...args: string[]): Promise<Finished> {
  return createCli(path.join(import.meta.dirname, "../dist/bin.js")).run(args);
}

export const read = (folder: string, name: string): string => readFileSync(path.join(folder, name), "utf8");
export const json = (folder: string, name: string) => JSON.parse(read(folder, name));

export function edit(folder: string, name: string, from: string, to: string): void {
  writeFileSync(path.join(folder, name), read(folder, name).replace(from, to));
}

export function contentsOf(folder: string): Record<string, string> {
  return Object.fromEntries(filesIn(folder).map((file) => [path.relative(folder, file), readFileSync(file, "latin1")]));
}

const MARKUP = `</script><!--<img src=x onerror=alert(1)>]]>"'&amp; [a](https://e.example) \`\`\` | \n# b`;
const NASTY = `${MARKUP}\0\x1b[31m\x9b\u202e\ud800\uffff`;
const SHORT = NASTY.padEnd(300, "W");
const LONG = NASTY.padEnd(200_000, "W");

/** Markup, control characters and as much text as the schemas allow, in every string that a suite or a target gives. */
export const HOSTILE: Sample = {
  definitionHash: LONG,
  suite: {
    description: LONG,
    codes: { wrong_sum: { meaning: `{subject}${LONG}`, nextStep: LONG } },
    unsupported: ({ agent, region }) => (agent === "codex" && region === "us" ? LONG : undefined),
  },
  every: {
    source: { revision: LONG, dirty: false },
    target: { mode: "attach", name: SHORT, origin: SHORT, version: SHORT, deploymentMode: SHORT },
    agent: { name: SHORT, version: SHORT, configuration: { [SHORT]: SHORT } },
    provider: SHORT,
    model: SHORT,
    runIds: [SHORT],
    runs: [{ id: SHORT, status: SHORT, logAvailable: false, codes: [] }],
    findings: [{ code: "constructor", path: SHORT, label: SHORT }],
    providerCalls: [{ kind: "turn", requestedModel: SHORT, durationMs: 1 }],
    effects: [{ name: SHORT, size: 1, sha256: SHORT.slice(0, 64) }],
    details: { [SHORT]: [SHORT] },
    resources: [{ fixture: LONG, tag: LONG, id: LONG, status: "removed", position: LONG }],
  },
  tries: {
    "smoke/claude/eu": [
      {
        outcome: "failed",
        code: "wrong_sum",
        subject: LONG,
        checkpoint: LONG,
        position: LONG,
        checkpoints: [{ name: LONG, status: "failed", durationMs: 1 }],
      },
    ],
  },
  runs: [{ resources: [{ fixture: LONG, tag: LONG, status: "failed" }], findings: [{ code: "odd", path: SHORT }] }],
};
