import { homedir } from "node:os";
import path from "node:path";
import { UsageError } from "../common/errors.ts";
import { parseOrExplain } from "./issues.ts";
import { parseJsonc } from "./jsonc.ts";
import { findKeyLike } from "./key-like.ts";
import { type Config, configSchema } from "./schema.ts";
import { readTextFile } from "./text-file.ts";

interface LoadConfigOptions {
  /** Recognises vendors' key formats, beside the check for random-looking values that is built in. */
  hasKnownShape?(text: string): boolean;
}

export function loadConfig(file: string, options: LoadConfigOptions = {}): Config {
  return parseConfig(parseJsonc(readTextFile(file, "config file"), file), { ...options, file });
}

export function defaultConfig(): Config {
  return parseConfig({});
}

/** Checks a config, fills in its defaults and makes its paths absolute. */
export function parseConfig(
  value: unknown,
  { file = "The config", hasKnownShape = () => false }: LoadConfigOptions & { file?: string } = {},
): Config {
  const keyLike = findKeyLike(value, hasKnownShape);
  if (keyLike.length > 0) {
    throw new UsageError(
      `${file} seems to hold a key at ${keyLike.join(", ")}. A config only names secrets: put the key in the ` +
        "environment or in secretFile, and give its variable's name here.",
    );
  }
  const config = parseOrExplain(configSchema, value, { heading: `${file} is not valid:` });
  const folder = path.dirname(path.resolve(file));
  const resolve = (given: string): string => path.resolve(folder, given.replace(/^~(?=\/|$)/, homedir()));
  const resolveCommand = (command: string): string => (command.includes("/") ? resolve(command) : command);
  const { profileDir, executablePath, freshness = profileDir ? "signed-in" : "signed-out" } = config.browser;
  return {
    ...config,
    folder,
    secretFile: config.secretFile && resolve(config.secretFile),
    browser: {
      ...config.browser,
      freshness,
      profileDir: profileDir && resolve(profileDir),
      executablePath: executablePath && resolveCommand(executablePath),
    },
    commands: Object.fromEntries(Object.entries(config.commands).map(([name, given]) => [name, resolveCommand(given)])),
  };
}
