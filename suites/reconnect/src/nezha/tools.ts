import { CellBlocked, CellFailure, problemOf } from "@seatrial/core/catalog";
import { z } from "zod";
import type { Bounds, Connection } from "../client/connection.ts";
import type { CommandResult, ReconnectDriver } from "../journey/driver.ts";
import type { Pacer } from "./pacer.ts";

const MCP_SWITCHED_OFF = "-32002";
/** A probe that was sent to a dead stream is never answered, so it must give up soon. */
const PROBE_SECONDS = 2;

const listSchema = z.object({ servers: z.array(z.object({ id: z.int(), online: z.boolean() })) });
const filled = z
  .record(z.string(), z.unknown())
  .nullish()
  .transform((fields) => Object.keys(fields ?? {}).length > 0);
const serverSchema = z.object({ id: z.int(), uuid: z.string(), host: filled, state: filled });
const execSchema = z.object({ exit_code: z.int(), stdout: z.string(), stderr: z.string() });
const writeSchema = z.object({ size: z.int() });
const readSchema = z.object({ content: z.string(), size: z.int(), truncated: z.boolean().optional() });

export interface Access extends Bounds {
  baseURL: string;
  token: string;
  pacer: Pacer;
  /** Left out for a dashboard of our own, whose only agent is ours. */
  serverId?: number;
}

/** nezha's MCP tools, aimed at one server. */
export class NezhaTools {
  readonly #access: Access;
  #connection: Connection | undefined;
  #serverId: number | undefined;

  constructor(access: Access) {
    this.#access = access;
    this.#serverId = access.serverId;
  }

  async connect(): ReturnType<ReconnectDriver["connect"]> {
    const { baseURL, token, pacer, timeoutMs, signal } = this.#access;
    const { connectOverHttp } = await import("../client/http.ts");
    this.#connection = await connectOverHttp({
      url: `${baseURL.replace(/(\/mcp)?\/*$/, "")}/mcp`,
      headers: { authorization: `Bearer ${token}` },
      around: (send) => pacer.send(send, signal),
      timeoutMs,
      signal,
    }).catch((error) => {
      throw problemOf(error)?.subject === MCP_SWITCHED_OFF ? new CellBlocked("blocked_target", "mcp_disabled") : error;
    });
    return this.#connection.server;
  }

  /**
   * A restarted dashboard knows the server before its agent is back, with an empty `host` and `state`. And `online`
   * stays true for 30 seconds after an agent has gone. So only a command that ran counts.
   */
  async findAgent(): Promise<{ id: string; uuid: string } | undefined> {
    const wanted = this.#access.serverId;
    const { servers } = await this.#call("server.list", {}, listSchema);
    const candidates = servers.filter(({ id }) => id === (wanted ?? id));
    if (wanted !== undefined && candidates.length === 0) {
      throw new CellBlocked("blocked_target", "server_not_listed", { subject: String(wanted) });
    }
    this.#serverId = candidates.findLast(({ online }) => online)?.id;
    if (this.#serverId === undefined) return undefined;
    const { id, uuid, host, state } = await this.#call("server.get", { server_id: this.#serverId }, serverSchema);
    if (!host || !state) return undefined;
    const { exitCode } = await this.exec("true", PROBE_SECONDS);
    return exitCode === 0 ? { id: String(id), uuid } : undefined;
  }

  async exec(command: string, seconds?: number): Promise<CommandResult> {
    const input = { server_id: this.#serverId, cmd: "sh", args: ["-c", command], timeout_seconds: seconds };
    const { exit_code: exitCode, stdout, stderr } = await this.#call("server.exec", input, execSchema);
    return { exitCode, stdout, stderr };
  }

  write(path: string, content: string): ReturnType<ReconnectDriver["write"]> {
    return this.#call("fs.write", { server_id: this.#serverId, path, content, encoding: "utf8" }, writeSchema);
  }

  read(path: string): ReturnType<ReconnectDriver["read"]> {
    return this.#call("fs.read", { server_id: this.#serverId, path, encoding: "utf8" }, readSchema);
  }

  async #call<Shape>(tool: string, input: Record<string, unknown>, schema: z.ZodType<Shape>): Promise<Shape> {
    const result = await this.#connection?.call(tool, input);
    const { success, data, error } = schema.safeParse(result?.structured);
    if (!success) throw new CellFailure("mcp_error", { subject: tool, cause: z.prettifyError(error) });
    return data;
  }
}
