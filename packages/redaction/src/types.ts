import type { Transform } from "node:stream";

export interface RedactorOptions {
  /** The values to mask. With `{ NAME: value }`, findings carry the name as their label. */
  secrets?: readonly string[] | Readonly<Record<string, string>>;
  /** Also mask credentials that nobody registered, by their shape. On by default. */
  shapes?: boolean;
}

export interface StreamOptions {
  /** Fail with `cannot_inspect` on an archive, which only `file()` can look into, in place of passing it on. */
  refuseArchives?: boolean;
}

/** Where a secret is, never what it is. */
export interface Finding {
  /** The name of a registered secret, or of a shape. */
  label: string;
  /** How it was written, such as `plain` or `base64`. It is `shape` for a credential that nobody registered. */
  form: string;
  /** An index into the string, or an offset into the bytes, that was scanned. */
  start: number;
  end: number;
}

export interface FileFinding extends Finding {
  /** The path inside an archive, itself redacted, with `!/` between nested archives. Absent outside archives. */
  entry?: string;
  /** The secret is in the entry's name or header, and the position counts from the start of that text. */
  inName?: boolean;
}

export interface Redactor {
  /** Masks this value from now on, also in streams that are already open. Adding it again changes nothing. */
  add(secret: string, label?: string): void;
  text(text: string): string;
  bytes(bytes: Uint8Array): Buffer;
  /** A redacted copy. Plain JSON keeps its shape. */
  value<Value>(value: Value): Value;
  stream(options?: StreamOptions): Transform;
  /** Writes a redacted copy, looking inside archives. On an error, `to` is left as it was. */
  file(from: string, to: string): Promise<void>;
  scan(input: string | Uint8Array): Finding[];
  /** Looks inside archives, and throws where it cannot. */
  scanFile(path: string): Promise<FileFinding[]>;
  /** Throws a `RedactionError` with the code `secret_found`. `label` names the input in its message. */
  assertClean(input: string | Uint8Array, label?: string): void;
}
