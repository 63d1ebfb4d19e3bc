import { CellBlocked, CellFailure } from "@seatrial/core/catalog";
import { z } from "zod";
import type { Connection } from "../client/connection.ts";
import type { ReconnectDriver } from "../journey/driver.ts";
import { fill, type Options, type Tool } from "./options.ts";

export async function useTool(connection: Connection, tool: Tool, values: Record<string, string>): Promise<string> {
  const { text, structured } = await connection.call(tool.name, fill(tool.arguments, values));
  if (tool.result === undefined) return text;
  const field = z.record(z.string(), z.unknown()).safeParse(structured).data?.[tool.result];
  if (typeof field !== "string")
    throw new CellFailure("tool_result_missing", { subject: `${tool.name}'s ${tool.result}` });
  return field;
}

/** The operations of a driver, over whichever connection `open` gave last. */
export function mappedOperations(
  options: Options,
  open: () => Promise<Connection>,
): Omit<ReconnectDriver, "services" | "openSite"> {
  const { write, read, exec } = options.tools;
  let connection: Connection;
  let isFirst = true;
  return {
    timeoutMs: options.timeoutSeconds * 1000,
    expectedName: options.serverName,
    async connect() {
      connection = await open();
      // A tool that goes missing after a restart is the server's failure, and shows when it is called.
      if (isFirst) await requireTools(connection, options);
      isFirst = false;
      return connection.server;
    },
    write: (path, content) => useTool(connection, write, { path, content }).then(() => ({})),
    read: async (path) => ({ content: await useTool(connection, read, { path }) }),
    exec: exec && (async (command) => ({ stdout: await useTool(connection, exec, { command }) })),
  };
}

async function requireTools(connection: Connection, { tools }: Options): Promise<void> {
  const offered = await connection.toolNames();
  const missing = Object.values(tools).find(({ name }) => !offered.includes(name));
  if (missing) throw new CellBlocked("blocked_target", "tool_not_offered", { subject: missing.name, cause: offered });
}
