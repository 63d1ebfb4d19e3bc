import { statSync } from "node:fs";
import { Server } from "node:net";
import path from "node:path";
import { allowedEnv, type EnvironmentSpec } from "./environment.ts";
import { ProcessError, tolerate } from "./errors.ts";
import { findCommand } from "./find-command.ts";

export type Substrate = "headless" | "tmux";

export interface LaunchSpec extends EnvironmentSpec {
  /** A name on the child's PATH, or a path from `cwd`. No shell is involved. */
  command: string;
  args?: readonly string[];
  cwd?: string;
  /** Where the process is recorded, for `closeAll`. Created when missing. */
  stateDir: string;
  /** For messages. The command's file name by default. */
  name?: string;
  /** `ignore` (the default) gives no input, `pipe` keeps `stdin` open, and `{ text }` is written and then closed. */
  stdin?: "ignore" | "pipe" | { text: string };
  /** Listening sockets for the child to inherit, as descriptors 3 and up. Close your own copies afterwards. */
  listeners?: readonly Server[];
  /** Run as another user. Needs root. */
  user?: { uid: number; gid: number };
  substrate?: Substrate;
  /** Once aborted, nothing is started, and what was started is closed. */
  signal?: AbortSignal;
}

/** A checked spec, with nothing left to look up. */
export interface Program extends Pick<LaunchSpec, "user" | "listeners"> {
  name: string;
  file: string;
  args: readonly string[];
  cwd: string;
  env: Record<string, string>;
  stdin: NonNullable<LaunchSpec["stdin"]>;
}

type Rule = [expected: string, holds: (value: unknown) => boolean];

const isText = (value: unknown): value is string => typeof value === "string" && !value.includes("\0");
const isFilled = (value: unknown): value is string => isText(value) && value !== "";
const isEnvName = (value: unknown): boolean => isFilled(value) && !value.includes("=");
const isId = (value: unknown): boolean => Number.isInteger(value) && Number(value) >= 0;
const fieldsOf = (value: unknown): Record<string, unknown> => Object(value);

const REQUIRED = ["command", "stateDir"];
const RULES: Record<keyof LaunchSpec, Rule> = {
  command: ["a program's name or path", isFilled],
  args: ["a list of strings without NUL", (value) => Array.isArray(value) && value.every(isText)],
  cwd: ["an existing folder", (value) => isFilled(value) && isFolder(value)],
  env: ["an object of strings without NUL, with no = in a name", isEnvironment],
  inheritEnv: ["a list of variable names", (value) => Array.isArray(value) && value.every(isEnvName)],
  stateDir: ["a folder's path", isFilled],
  name: ["one line of at most 200 characters", (value) => isText(value) && /^\P{Cc}{1,200}$/u.test(value)],
  stdin: [
    '"ignore", "pipe" or { text }',
    (value) => value === "ignore" || value === "pipe" || typeof fieldsOf(value).text === "string",
  ],
  listeners: [
    "a list of servers that are listening",
    (value) => Array.isArray(value) && value.every((server) => server instanceof Server && server.listening),
  ],
  user: ["{ uid, gid }, both whole numbers", (value) => isId(fieldsOf(value).uid) && isId(fieldsOf(value).gid)],
  substrate: ['"headless" or "tmux"', (value) => value === "headless" || value === "tmux"],
  signal: ["an AbortSignal", (value) => value instanceof AbortSignal],
};

export function resolveSpec(spec: LaunchSpec): { program: Program; droppedEnv: string[] } {
  validate(fieldsOf(spec));
  const { command, args = [], stdin = "ignore", user, listeners, name = path.basename(command) } = spec;
  if (spec.substrate === "tmux" && stdin !== "ignore")
    throw invalid("stdin must be left out, as tmux gives a terminal");
  if (spec.substrate === "tmux" && listeners) throw invalid("listeners must be left out, as tmux passes none on");

  const cwd = path.resolve(spec.cwd ?? ".");
  const { env, dropped } = allowedEnv(spec);
  const file = findCommand(command.includes("/") ? path.resolve(cwd, command) : command, env.PATH);
  if (!file) {
    const message = `${JSON.stringify(command)} is not an executable file or on PATH. Install it, or give its full path.`;
    throw new ProcessError("command_not_found", message);
  }
  return { program: { name, file, args, cwd, env, stdin, user, listeners }, droppedEnv: dropped };
}

function validate(spec: Record<string, unknown>): void {
  const unknown = Object.keys(spec).find((field) => !Object.hasOwn(RULES, field));
  if (unknown) throw invalid(`${JSON.stringify(unknown)} is not one of ${Object.keys(RULES).join(", ")}`);
  for (const [field, [expected, holds]] of Object.entries(RULES)) {
    const isLeftOut = spec[field] === undefined && !REQUIRED.includes(field);
    if (!isLeftOut && !holds(spec[field])) throw invalid(`${field} must be ${expected}`);
  }
}

function isEnvironment(value: unknown): boolean {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return false;
  return Object.entries(value).every(([name, text]) => isEnvName(name) && (text === undefined || isText(text)));
}

function isFolder(folder: string): boolean {
  return tolerate(["ENOENT", "ENOTDIR", "EACCES"], () => statSync(folder).isDirectory()) ?? false;
}

function invalid(problem: string): ProcessError {
  return new ProcessError("invalid_launch_spec", `Cannot launch: ${problem}.`);
}
