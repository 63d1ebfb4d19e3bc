import { UsageError } from "@seatrial/core/catalog";
import { createRedactor, RedactionError, type Redactor } from "@seatrial/redaction";

export interface SecretOptions {
  secretEnv?: string[];
  secretFile?: string[];
  shapes: boolean;
}

/** A secret that was named but cannot be read is an error: going on without it would let it through. */
export async function redactorFor({ secretEnv = [], secretFile = [], shapes }: SecretOptions): Promise<Redactor> {
  const redactor = createRedactor({ shapes });
  const fromFiles = (await Promise.all(secretFile.map(secretsIn))).flat();
  if (!shapes && secretEnv.length + fromFiles.length === 0) {
    throw new UsageError("With --no-shapes there is nothing to look for. Add --secret-env or --secret-file.");
  }
  for (const [name, value] of fromFiles) redactor.add(value, name);
  for (const name of secretEnv) {
    const value = Object.hasOwn(process.env, name) ? process.env[name]?.trim() : undefined;
    if (value) redactor.add(value, name);
    else if (!fromFiles.some(([inFile]) => inFile === name)) throw unset(name);
  }
  return redactor;
}

/** The library's errors are all about what it was given. */
export async function refusingBadInput<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof RedactionError ? new UsageError(error.message) : error;
  }
}

async function secretsIn(file: string): Promise<[name: string, value: string][]> {
  const { readSecretFile } = await import("@seatrial/core/config");
  const secrets = [...readSecretFile(file)].filter(([, value]) => value !== "");
  if (secrets.length === 0) throw new UsageError(`The secret file ${file} holds no secret. Add NAME=value lines.`);
  return secrets;
}

/** What does not look like a name may be the secret itself, so it is not repeated. */
function unset(name: string): UsageError {
  return new UsageError(
    /^[A-Z][A-Z_]*\d{0,2}(?:_[A-Z]*\d{0,2}[A-Z]*)*$/.test(name)
      ? `--secret-env ${name}: that variable is not set, or is empty. Export it, or leave the option out.`
      : "--secret-env was given something that is not the name of a set variable. Give a name, such as API_KEY, never the value.",
  );
}
