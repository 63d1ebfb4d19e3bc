import { isUint8Array } from "node:util/types";
import { RedactionError } from "./errors.ts";
import { findingsOf, maskBytes, maskText, stringIndexer } from "./mask/apply.ts";
import { Anchors } from "./search/anchors.ts";
import { register } from "./secrets/register.ts";
import { AZURE_SHAPES } from "./shapes/azure.ts";
import { CONTEXT_SHAPES } from "./shapes/contexts.ts";
import { PRIVATE_KEY_SHAPE } from "./shapes/private-key.ts";
import { VENDOR_SHAPES } from "./shapes/vendors.ts";
import { createStream } from "./stream.ts";
import type { Finding, Redactor, RedactorOptions } from "./types.ts";
import { Copier } from "./values/copy.ts";
import { findMasks } from "./windows.ts";

const SHAPES = [...VENDOR_SHAPES, ...AZURE_SHAPES, PRIVATE_KEY_SHAPE, ...CONTEXT_SHAPES];
const MOST_REMEMBERED_KEYS = 4096;

export function createRedactor({ secrets = [], shapes = true }: RedactorOptions = {}): Redactor {
  const anchors = new Anchors();
  const registered = new Set<string>();
  const maskedKeys = new Map<string, string>();

  function add(secret: string, label?: string): void {
    if (registered.has(secret)) return;
    register(anchors, secret, label);
    registered.add(secret);
    maskedKeys.clear();
  }

  function text(input: string): string {
    if (typeof input !== "string") throw wrongInput("text", "a string");
    const masks = findMasks(anchors, input);
    return masks.length === 0 ? input : maskText(input, masks);
  }

  function bytes(input: Uint8Array): Buffer {
    if (!isUint8Array(input)) throw wrongInput("bytes", "a Uint8Array");
    return maskBytes(input, findMasks(anchors, input));
  }

  function key(name: string): string {
    let masked = maskedKeys.get(name);
    if (masked === undefined) {
      masked = text(name);
      if (maskedKeys.size === MOST_REMEMBERED_KEYS) maskedKeys.clear();
      if (name.length <= 64) maskedKeys.set(name, masked);
    }
    return masked;
  }

  function scan(input: string | Uint8Array): Finding[] {
    if (typeof input !== "string" && !isUint8Array(input)) throw wrongInput("scan", "a string or a Uint8Array");
    const masks = findMasks(anchors, input);
    if (masks.length === 0) return [];
    return findingsOf(masks, typeof input === "string" ? stringIndexer(input) : (offset) => offset);
  }

  function assertClean(input: string | Uint8Array, label = "The input"): void {
    const [first, ...others] = scan(input);
    if (!first) return;
    const more = others.length > 0 ? `, and ${others.length} more` : "";
    const what = `${first.label} (${first.form}) at ${first.start}${more}`;
    throw new RedactionError("secret_found", text(`${label} holds a secret: ${what}. Redact it before it is shared.`));
  }

  if (shapes) for (const shape of SHAPES) anchors.addShape(shape);
  for (const [label, secret] of labelled(secrets)) add(secret, label);

  const maskers = { text, bytes, key };
  return {
    add,
    text,
    bytes,
    scan,
    assertClean,
    value: <Value>(value: Value) => new Copier(maskers).copy(value, false) as Value,
    stream: (options) => createStream(anchors, options),
    file: async (from, to) => (await import("./files/files.ts")).redactFile({ anchors, text }, from, to),
    scanFile: async (path) => (await import("./files/files.ts")).scanFile({ anchors, text }, path),
  };
}

function labelled(secrets: NonNullable<RedactorOptions["secrets"]>): [label: string | undefined, secret: string][] {
  if (typeof secrets !== "object" || secrets === null) {
    throw new RedactionError(
      "invalid_input",
      "`secrets` must be an array of strings, or an object of names and values.",
    );
  }
  if (secrets instanceof Map) return [...secrets];
  return Symbol.iterator in secrets ? Array.from(secrets, (secret) => [undefined, secret]) : Object.entries(secrets);
}

function wrongInput(method: string, expected: string): RedactionError {
  return new RedactionError("invalid_input", `${method}() takes ${expected}. Use value() for anything else.`);
}
