import { rm } from "node:fs/promises";
import { CellFailure, problemOf, type SuiteServices } from "@seatrial/core/catalog";
import { defineFixture, live, type SetupContext } from "@seatrial/core/fixtures";
import type { Connection } from "../client/connection.ts";
import type { Endpoint } from "../client/http.ts";
import type { CommandResult } from "../journey/driver.ts";
import { makeSiteWith, removeSiteWith } from "../journey/shell.ts";
import { makeLocalSite, workFolderOf } from "../journey/site.ts";
import { type Attachment, attachmentOf, guestFolderIn } from "../options.ts";
import { type Options, type Tool, tokenHeaders } from "./options.ts";
import { useTool } from "./tools.ts";

type Context = SuiteServices<Options> & { signal: AbortSignal };

export const guestSession = defineFixture({
  name: "mcp-session",
  async setup(context: SetupContext<Options>) {
    const connection = await connectAsGuest(context);
    // Not under `id`, which would put it in the results too.
    return live({ sessionId: connection.sessionId }, connection);
  },
  // The server chooses the id. If its reply was lost, nothing can name the session, and nothing was done in it.
  recover: () => undefined,
  teardown: ({ sessionId }, context) => leave(context, sessionId),
});

/** The attempt's folder on the server's machine. */
export const guestFolder = defineFixture({
  name: "mcp-folder",
  async setup(context: SetupContext<Options>, connection: Connection) {
    const { folder: parent = "", folderIsLocal, tools } = context.options;
    const folder = guestFolderIn(parent, context.tag);
    context.save({ id: folder });
    if (folderIsLocal) await makeLocalSite(folder).catch((cause) => Promise.reject(notMade(cause)));
    else if (tools.exec) await makeSiteWith(shellOf(connection, tools.exec), folder);
    else
      for (const path of [folder, workFolderOf(folder)]) await useTool(connection, tools.makeFolder as Tool, { path });
    return { id: folder };
  },
  // The path is saved before the folder is made.
  recover: () => undefined,
  async teardown({ id: folder }, context) {
    const { folderIsLocal, tools } = context.options;
    if (folderIsLocal) return rm(folder, { recursive: true, force: true });
    const connection = await connectAsGuest(context);
    try {
      await (tools.exec
        ? removeSiteWith(shellOf(connection, tools.exec), folder)
        : removeByTool(connection, tools, folder));
    } finally {
      await leave(context, connection.sessionId);
    }
  },
});

function notMade(cause: unknown): Error {
  return new CellFailure("folder_not_made", { failureClass: "infrastructure", cause });
}

function shellOf(connection: Connection, exec: Tool): (command: string) => Promise<CommandResult> {
  return async (command) => ({ stdout: await useTool(connection, exec, { command }) });
}

/** The folder is made first if it is gone already, as a tool's error cannot tell "absent" from "refused". */
async function removeByTool(connection: Connection, tools: Options["tools"], path: string): Promise<void> {
  await useTool(connection, tools.makeFolder as Tool, { path }).catch((error) => {
    if (problemOf(error)?.code !== "tool_failed") throw error;
  });
  await useTool(connection, tools.removeFolder as Tool, { path });
}

async function connectAsGuest(context: Context): Promise<Connection> {
  const { connectOverHttp } = await import("../client/http.ts");
  return connectOverHttp(await endpointOf(context));
}

async function leave(context: Context, sessionId: string | undefined): Promise<void> {
  const { endSession } = await import("../client/http.ts");
  await endSession(await endpointOf(context), sessionId);
}

async function endpointOf(context: Context): Promise<Endpoint> {
  const { options, signal } = context;
  const { baseURL: url, tokenEnv } = attachmentOf(context) as Attachment;
  const token = tokenEnv && (await context.secret(tokenEnv, { evenInRehearsal: true }));
  return { url, headers: tokenHeaders(options, token), timeoutMs: options.timeoutSeconds * 1000, signal };
}
