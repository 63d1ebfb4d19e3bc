import { readFile, writeFile } from "node:fs/promises";
import { Transform } from "node:stream";
import { RedactionError } from "./errors.ts";
import type { Finding, Redactor, RedactorOptions } from "./types.ts";

const SHAPES = /\b(?:sk-|xai-|ghp_|github_pat_|AIza)[\w-]{20,}/g;

export function createRedactor({ secrets = [], shapes = true }: RedactorOptions = {}): Redactor {
  const patterns = new Map<string, { label: string; form: string }>();

  function find(text: string): Finding[] {
    const findings: Finding[] = [];
    for (const [pattern, source] of patterns) {
      for (let start = text.indexOf(pattern); start >= 0; start = text.indexOf(pattern, start + 1)) {
        findings.push({ ...source, start, end: start + pattern.length });
      }
    }
    for (const match of shapes ? text.matchAll(SHAPES) : []) {
      findings.push({ label: "api-key", form: "shape", start: match.index, end: match.index + match[0].length });
    }
    return findings.sort((a, b) => a.start - b.start);
  }

  const redactor: Redactor = {
    add(secret, label = "secret") {
      const value = secret.trim();
      if (value.length < 4) {
        throw new RedactionError("secret_too_short", `The value of ${label} has under 4 characters. Use a longer one.`);
      }
      for (const [form, pattern] of formsOf(value)) patterns.set(pattern, { label, form });
    },
    text: (text) => Buffer.from(redactor.bytes(Buffer.from(text))).toString(),
    bytes(bytes) {
      const text = Buffer.from(bytes).toString("latin1");
      let output = "";
      let done = 0;
      for (const { start, end } of find(text)) {
        if (start >= done) output += `${text.slice(done, start)}[REDACTED]`;
        done = Math.max(done, end);
      }
      return Buffer.from(output + text.slice(done), "latin1");
    },
    value<Value>(value: Value): Value {
      if (typeof value === "string") return redactor.text(value) as Value;
      if (Array.isArray(value)) return value.map(redactor.value) as Value;
      if (typeof value !== "object" || value === null) return value;
      return Object.fromEntries(Object.entries(value).map(redactor.value)) as Value;
    },
    stream() {
      let held = Buffer.alloc(0);
      return new Transform({
        transform(chunk: Buffer, _encoding, done) {
          const all = Buffer.concat([held, chunk]);
          const cut = all.lastIndexOf("\n") + 1;
          held = all.subarray(cut);
          done(null, redactor.bytes(all.subarray(0, cut)));
        },
        flush: (done) => done(null, redactor.bytes(held)),
      });
    },
    file: async (from, to) => writeFile(to, redactor.bytes(await readFile(from)), { mode: 0o600 }),
    scan: (input) => find(Buffer.from(input).toString("latin1")),
    scanFile: async (path) => redactor.scan(await readFile(path)),
    assertClean(input, label = "The input") {
      const [first] = redactor.scan(input);
      if (first) throw new RedactionError("secret_found", `${label} holds ${first.label} (${first.form}).`);
    },
  };
  for (const [name, secret] of Object.entries(secrets)) redactor.add(secret, Array.isArray(secrets) ? undefined : name);
  return redactor;
}

function formsOf(value: string): [form: string, pattern: string][] {
  const asBytes = (text: string): string => Buffer.from(text).toString("latin1");
  const base64 = [0, 1, 2].map((shift): [string, string] => {
    const bytes = Buffer.concat([Buffer.alloc(shift), Buffer.from(value)]);
    return ["base64", bytes.toString("base64").slice(Math.ceil((shift * 4) / 3), Math.floor((bytes.length * 4) / 3))];
  });
  return [
    ...base64,
    ["escaped", encodeURIComponent(value)],
    ["escaped", asBytes(JSON.stringify(value).slice(1, -1))],
    ["plain", asBytes(value)],
  ];
}
