import { randomBytes } from "node:crypto";
import path from "node:path";
import { defineFixture, live, type SetupContext } from "@seatrial/core/fixtures";
import { freePort, launch } from "@seatrial/process";
import { ProcessService, programFor } from "../journey/service.ts";
import { makeLocalSite, workFolderOf } from "../journey/site.ts";
import { fill, type Options, tokenHeaders } from "./options.ts";

/** The configured server, with a home and a work folder of its own. */
export const server = defineFixture({
  name: "mcp-server",
  selfContained: true,
  async setup(context: SetupContext<Options>) {
    const { options, config } = context;
    const command = programFor(commandOf(options, config.folder), context);
    const folder = context.privateFolder();
    const site = await makeLocalSite(path.join(folder, "site"));
    const port = options.transport === "http" ? await freePort() : undefined;
    const token = randomBytes(24).toString("hex");
    context.mask(token, "MCP server token");

    const values = { root: workFolderOf(site.folder), port: String(port), token, config: config.folder };
    const env: Record<string, string> = { HOME: folder, TMPDIR: folder, ...fill(options.env, values) };
    for (const name of options.secrets) env[name] = await context.secret(name, { evenInRehearsal: true });
    const spec = {
      command,
      args: fill(options.args, values),
      env,
      cwd: values.root,
      stateDir: context.processFolder(),
    };
    const service = new ProcessService(() => launch({ ...spec, stdin: "pipe" }), port);
    await service.start();
    const endpoint = { url: `http://127.0.0.1:${port}${options.path}`, headers: tokenHeaders(options, token) };
    return live({}, { service, site, endpoint: port === undefined ? undefined : endpoint });
  },
  teardown: (_receipt, { handle }) => handle?.service.stopForGood(),
});

/** A name to look up in the config's `commands` and on PATH, or a path from the config's folder. */
export function commandOf({ command }: Options, configFolder: string): string {
  return command.includes("/") ? path.resolve(configFolder, command) : command;
}
