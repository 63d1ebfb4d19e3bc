import path from "node:path";
import type { AcpSettings } from "../options.ts";
import type { Access, Driver, Launch } from "./driver.ts";
import { usualVariables } from "./usual-variables.ts";

/** A driver for any agent that speaks the Agent Client Protocol. */
export function acpDriver(given: AcpSettings, configFolder: string): Driver {
  const args = given.args.map((word) => (/^\.\.?\//.test(word) ? path.resolve(configFolder, word) : word));
  const settings = { ...given, args };
  const { command, routes, like, authMethod } = settings;
  return {
    command: command.includes("/") ? path.resolve(configFolder, command) : command,
    scripts: args.filter((word) => path.isAbsolute(word)),
    routes,
    like,
    files: (access) => filledIn(settings.files, access),
    async version(start, access) {
      const { askVersion } = await import("./acp-client.ts");
      return askVersion(await start(launchOf(settings, access)));
    },
    async turn(start, request) {
      const { runTurn } = await import("./acp-client.ts");
      return runTurn(await start(launchOf(settings, request.access)), { ...request, authMethod });
    },
  };
}

function launchOf({ args, env }: AcpSettings, access: Access): Launch {
  return { args: filledIn(args, access), env: { ...usualVariables(access), ...filledIn(env, access) } };
}

function filledIn<Settings>(settings: Settings, access: Access): Settings {
  const fill = (text: string): string =>
    text.replace(/\{(baseURL|apiKey|model|region|home)\}/g, (_all, name: keyof Access) => String(access[name] ?? ""));
  return JSON.parse(JSON.stringify(settings), (_key, value) => (typeof value === "string" ? fill(value) : value));
}
