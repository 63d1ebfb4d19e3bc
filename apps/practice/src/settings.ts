import { hash, randomBytes } from "node:crypto";
import { parseArgs } from "node:util";

const FAULTS = [
  "claims-only",
  "wrong-bytes",
  "stale-followup",
  "other-connection",
  "cancelled-run",
  "no-tool",
  "forgets-connection",
  "revoke-fails",
  "shows-key",
  "wrong-commit",
  "repair-run",
] as const;

type Fault = (typeof FAULTS)[number];

export interface Settings {
  port: number;
  fault: Fault | undefined;
  revision: string;
  deploymentMode: "local_trusted" | "authenticated";
  token: string;
  /** What the login page takes. Without `--login` it is the token. */
  password: string;
}

const MIN_SECRET_LENGTH = 16;
const USAGE = `Options: --port NUMBER, --login, --fault NAME. The faults are ${FAULTS.join(", ")}.`;

export function readSettings(args: string[], env: NodeJS.ProcessEnv, ownRevision: string): Settings {
  const { port = "0", fault: faultName, login } = parseOptions(args);
  if (!/^\d+$/.test(port) || Number(port) > 65_535) throw new Error("--port must be a number from 0 to 65535.");
  const fault = FAULTS.find((name) => name === faultName);
  if (fault !== faultName) throw new Error(`There is no such fault.\n${USAGE}`);
  const token = secretFrom(env, "PRACTICE_TOKEN");
  return {
    port: Number(port),
    fault,
    revision: fault === "wrong-commit" ? hash("sha1", ownRevision) : ownRevision,
    deploymentMode: login ? "authenticated" : "local_trusted",
    token,
    password: login ? secretFrom(env, "PRACTICE_PASSWORD") : token,
  };
}

function parseOptions(args: string[]): { port?: string; fault?: string; login?: boolean } {
  try {
    const options = { port: { type: "string" }, fault: { type: "string" }, login: { type: "boolean" } } as const;
    return parseArgs({ args, options }).values;
  } catch (error) {
    throw new Error(`${(error as Error).message}\n${USAGE}`);
  }
}

// Whoever gets in can have an agent run shell commands, so a guessable secret is refused.
function secretFrom(env: NodeJS.ProcessEnv, name: string): string {
  const secret = env[name]?.trim() || randomBytes(16).toString("hex");
  if (secret.length >= MIN_SECRET_LENGTH) return secret;
  throw new Error(`${name} must have at least ${MIN_SECRET_LENGTH} characters. Unset it to get a random one.`);
}
