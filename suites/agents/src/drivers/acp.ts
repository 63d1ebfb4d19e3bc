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

/** Keys are filled in too, as some agents list their models by name. */
function filledIn<Settings>(settings: Settings, access: Access): Settings {
  const escaped = (_all: string, name: keyof Access): string => JSON.stringify(access[name] ?? "").slice(1, -1);
  return JSON.parse(JSON.stringify(settings).replace(/\{(baseURL|apiKey|model|region|home)\}/g, escaped));
}
