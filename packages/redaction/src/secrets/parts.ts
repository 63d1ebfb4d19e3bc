import { unescape as decodePercent } from "node:querystring";
import { characterCount, SHORTEST_SECRET } from "./spellings.ts";

export interface Part {
  value: string;
  /** False where the value also holds public text, such as a host, which a fragment could be made of. */
  allowsFragments: boolean;
}

const SECRET_NAME =
  /key|secret|token|pass|pwd?$|auth$|authorization|credential|private|sig$|signature|cookie|^(?:d|p|q|k|pin)$/i;
const PUBLIC_NAME = /(?:type|ur[il]|endpoint|name|mode|method|path|file|_at|expir\w*)$|public/i;
const PEM_BLOCK = /-----BEGIN [A-Z\d ]+-----(.*?)(?:-----END [A-Z\d ]+-----|$)/gs;
const URL_WITH_PASSWORD = /^[a-z][\w+.:-]*:\/\/[^/:]*:(.+)@[^@]*$/is;
const SETTING = /(?:^|[;&?\s])([\w. -]*\w) ?= ?("[^"]*"|'[^']*'|\{[^}]*\}|[^;&\s]*)/g;
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
const DEEPEST_JSON = 32;

/** A value without the white space and quotes that came with it from a file or a shell. */
export function unwrap(value: string): string {
  const trimmed = value.trim();
  return /^(["'`]).*\1$/s.test(trimmed) ? trimmed.slice(1, -1).trim() : trimmed;
}

/** What to mask for one registered value: the value itself, and the secrets inside it if it has a structure. */
export function partsOf(value: string, depth = 0): Part[] {
  // The rest of a JSON credential is left alone, so that the JSON around it stays valid.
  const leaves = usable(jsonLeaves(value)).flatMap((leaf) => (depth < 2 ? partsOf(leaf, depth + 1) : opaque(leaf)));
  if (leaves.length > 0) return leaves;
  const bodies = usable(pemBodies(value));
  if (bodies.length > 0) return bodies.map(opaque);
  const inner = usable([...urlSecrets(value), ...settingSecrets(value), ...afterPublicPrefix(value)]);
  if (inner.length > 0) return [{ value, allowsFragments: false }, ...inner.map(opaque)];
  return [value, ...usable([...lines(value), ...afterScheme(value)])].map(opaque);
}

function opaque(value: string): Part {
  return { value, allowsFragments: true };
}

function usable(values: string[]): string[] {
  return [...new Set(values.map(unwrap))].filter((value) => characterCount(value) >= SHORTEST_SECRET);
}

function jsonLeaves(value: string): string[] {
  if (!/^[[{]/.test(value)) return [];
  try {
    return secretLeaves(JSON.parse(value), "", 0);
  } catch {
    // A password may start with a brace.
    return [];
  }
}

function secretLeaves(node: unknown, name: string, depth: number): string[] {
  if (typeof node === "string") return isSecretName(name) || looksRandom(node) || holdsSecret(node) ? [node] : [];
  if (typeof node !== "object" || node === null) return [];
  if (depth > DEEPEST_JSON) return [JSON.stringify(node)];
  return Object.entries(node).flatMap(([key, child]) =>
    secretLeaves(child, Array.isArray(node) ? name : key, depth + 1),
  );
}

function holdsSecret(text: string): boolean {
  return text.includes("PRIVATE KEY") || URL_WITH_PASSWORD.test(text) || jsonLeaves(text).length > 0;
}

/** The lines joined, which the matcher follows over any wrapping, and the last one, which is too short for a fragment. */
function pemBodies(value: string): string[] {
  return [...value.matchAll(PEM_BLOCK)].flatMap(([, body = ""]) => {
    const rows = body.split(/\s+|\\[nr]/).filter((row) => /^[A-Za-z\d+/]+=*$/.test(row));
    return [rows.join(""), ...rows.filter((row) => row.length >= 8 && row.length < 16)];
  });
}

function urlSecrets(value: string): string[] {
  if (!/^[a-z][\w+.:-]*:\/\/\S+$/i.test(value)) return [];
  const password = URL_WITH_PASSWORD.exec(value)?.[1];
  if (password) return [password, decodePercent(password)];
  // A webhook's address or a DSN has its secret in the path or as the user name.
  return value.split(/[/?&=#@:]/).filter((segment) => looksRandom(segment) && !/\.[a-z]+$/.test(segment));
}

/** `Server=db;Password=…`, `host=db password=…`, a query, or the lines of an env file. */
function settingSecrets(value: string): string[] {
  const settings = value.length < 16_384 ? [...value.matchAll(SETTING)] : [];
  if (settings.length < 2 && !value.includes("://")) return [];
  return settings
    .filter(([, name = "", setting = ""]) => isSecretName(name) || looksRandom(setting))
    .map(([, , setting = ""]) => setting.replace(/^\{(.*)\}$/, "$1"))
    .flatMap((setting) => [setting, decodePercent(setting)]);
}

function lines(value: string): string[] {
  const rows = value.split(/\s*\n\s*/);
  return rows.length > 1 ? rows.filter((row) => row.length >= 8 && row.length < 16) : [];
}

/** Some prefixes are long enough to pass for a fragment, though every key of their kind has them. */
function afterPublicPrefix(value: string): string[] {
  return /^(?:eyJ[\w-]+\.|bedrock-api-key-\w{28}|ABSK\w{18}|AGE-SECRET-KEY-1)(\S{16,})$/.exec(value)?.slice(1) ?? [];
}

/** The credential in `Bearer …` or `user:…`. */
function afterScheme(value: string): string[] {
  return /^(?:(?:bearer|basic|token) +|[\w.@-]+:)(\S{8,})$/i.exec(value)?.slice(1) ?? [];
}

function isSecretName(name: string): boolean {
  return SECRET_NAME.test(name) && !PUBLIC_NAME.test(name);
}

function looksRandom(text: string): boolean {
  if (!/^[\w+/=.~-]{16,}$/.test(text) || UUID.test(text)) return false;
  // Names, hosts and dates are made of short words.
  return text
    .split(/[_./-]/)
    .some((word) => word.length >= 12 && /[A-Za-z]/.test(word) && /\d|[a-z][A-Z].*[a-z][A-Z]/.test(word));
}
