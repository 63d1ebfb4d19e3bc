import { Client, SdkError, SdkErrorCode, type Transport } from "@modelcontextprotocol/client";
import { CellFailure, problemOf } from "@seatrial/core/catalog";

// The MCP client is heavy: import this folder only from inside a cell.

export interface Bounds {
  timeoutMs: number;
  signal: AbortSignal;
}

interface ToolResult {
  /** All of its text blocks, joined. */
  text: string;
  structured: unknown;
}

export interface Connection {
  server: { name: string; version: string };
  /** Only a server over HTTP has one, and not every such server. */
  sessionId: string | undefined;
  toolNames(): Promise<string[]>;
  call(tool: string, input: Record<string, unknown>): Promise<ToolResult>;
}

export async function connect(transport: Transport, { timeoutMs, signal }: Bounds): Promise<Connection> {
  const client = new Client({ name: "seatrial", version: "0.1.0" });
  const options = { timeout: timeoutMs, signal };
  const coded = (error: unknown): never => {
    signal.throwIfAborted();
    throw problemOf(error) ? error : new CellFailure(codeOf(error), { cause: error });
  };

  await client.connect(transport, options).catch(coded);
  const { name = "", version = "" } = client.getServerVersion() ?? {};
  return {
    server: { name, version },
    sessionId: transport.sessionId,
    toolNames: async () => (await client.listTools(undefined, options).catch(coded)).tools.map((tool) => tool.name),
    async call(tool, input) {
      const result = await client.callTool({ name: tool, arguments: input }, options).catch(coded);
      const text = result.content.map((block) => (block.type === "text" ? block.text : "")).join("");
      if (result.isError) throw new CellFailure("tool_failed", { subject: tool, cause: text });
      return { text, structured: result.structuredContent };
    },
  };
}

function codeOf(error: unknown): string {
  const code = error instanceof SdkError ? error.code : undefined;
  if (code === SdkErrorCode.RequestTimeout) return "mcp_timeout";
  return code === SdkErrorCode.ConnectionClosed ? "mcp_connection_closed" : "mcp_error";
}
