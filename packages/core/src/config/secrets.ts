import { type Stats, statSync } from "node:fs";
import { UsageError } from "../common/errors.ts";
import { readTextFile, unreadable } from "./text-file.ts";

/** Looks in the environment first, then in the secret file. A blank value counts as absent. */
export function findSecret(
  name: string,
  { secretFile, env = process.env }: { secretFile?: string; env?: NodeJS.ProcessEnv },
): string | undefined {
  return env[name]?.trim() || (secretFile && readSecretFile(secretFile).get(name)) || undefined;
}

/** Refuses a secret file that others could read, without opening it. */
export function checkSecretFile(file: string): void {
  let stats: Stats;
  try {
    stats = statSync(file);
  } catch (error) {
    throw unreadable(file, "secret file", error);
  }
  if (!stats.isFile()) throw new UsageError(`The secret file ${file} must be a regular file.`);
  if ((stats.mode & 0o077) !== 0) {
    throw new UsageError(`The secret file ${file} is open to other users. Close it with chmod 600.`);
  }
}

/** Reads `NAME=value` lines. An error names the line, and never quotes it. */
export function readSecretFile(file: string): Map<string, string> {
  checkSecretFile(file);
  const secrets = new Map<string, string>();
  const lines = readTextFile(file, "secret file").split(/\r\n?|\n/);
  for (const [index, line] of lines.map((untrimmed) => untrimmed.trim()).entries()) {
    if (line === "" || line.startsWith("#")) continue;
    const refuse = (problem: string): never => {
      throw new UsageError(`The secret file ${file}, line ${index + 1}: ${problem}`);
    };
    const [, name = "", written = ""] =
      /^(?:export\s+)?([A-Za-z_]\w*)\s*=\s*(.*)$/s.exec(line) ??
      refuse("it is not NAME=value. Put each secret on one line.");
    const value = unquote(written, refuse);
    if ((secrets.get(name) ?? value) !== value) refuse("an earlier line gives this name another value. Keep one.");
    secrets.set(name, value);
  }
  return secrets;
}

function unquote(written: string, refuse: (problem: string) => never): string {
  if (/\$[({]/.test(written))
    refuse("the value looks like a shell substitution, which is never run. Write the value itself.");
  if (/^[“”‘’]/.test(written)) refuse("the value is in curly quotes. Use straight ones, or none.");
  if (/^["']/.test(written)) {
    const quoted = /^(["'])(.*?)\1(?:\s+#.*)?$/s.exec(written);
    return quoted?.[2] ?? refuse("the value opens a quote that does not close at the end of the line.");
  }
  if (/\s#/.test(written))
    refuse("a # after a space could be a comment or part of the value. Put the value in quotes.");
  return written;
}
