import { isMarker } from "./marker.ts";

const ALWAYS_INHERITED = ["PATH", "HOME", "TMPDIR", "LANG", "LC_ALL", "LC_CTYPE", "TZ"];

export interface EnvironmentSpec {
  /** Variables to set. `undefined` removes one that would be inherited. */
  env?: Readonly<Record<string, string | undefined>>;
  /** Names to inherit besides PATH, HOME, TMPDIR, LANG, LC_ALL, LC_CTYPE and TZ. */
  inheritEnv?: readonly string[];
}

export interface AllowedEnvironment {
  env: Record<string, string>;
  /** The names, never the values, of this process's variables that were left out. */
  dropped: string[];
}

/** The environment for a child. It keeps the markers of whoever owns this process, so that ownership nests. */
export function allowedEnv({ env: given = {}, inheritEnv = [] }: EnvironmentSpec = {}): AllowedEnvironment {
  const allowed = new Set([...ALWAYS_INHERITED, ...inheritEnv]);
  const inherited = Object.entries(process.env).filter(([name]) => allowed.has(name) || isMarker(name));
  const env: Record<string, string> = {};
  for (const [name, value] of Object.entries({ ...Object.fromEntries(inherited), ...given })) {
    if (value !== undefined) env[name] = value;
  }
  const dropped = Object.keys(process.env).filter((name) => !Object.hasOwn(env, name));
  return { env, dropped: dropped.sort() };
}
