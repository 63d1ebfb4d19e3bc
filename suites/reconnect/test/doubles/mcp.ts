import { execFile } from "node:child_process";

export interface Message {
  id?: number;
  method: string;
  params: { name: string; arguments: Record<string, unknown> };
}

export interface McpServer {
  info: { name: string; version: string };
  tools: Record<string, (input: Record<string, unknown>) => Promise<object | string> | object | string>;
}

/** The JSON-RPC reply to one message. A tool gives text or a structured result, and throws for an error. */
export async function reply({ info, tools }: McpServer, { id, method, params }: Message): Promise<object | undefined> {
  if (id === undefined) return undefined;
  const answer = (result: object): object => ({ jsonrpc: "2.0", id, result });
  if (method === "initialize")
    return answer({ protocolVersion: "2024-11-05", capabilities: { tools: {} }, serverInfo: info });
  if (method === "tools/list") {
    return answer({ tools: Object.keys(tools).map((name) => ({ name, inputSchema: { type: "object" } })) });
  }
  if (tools[params.name] === undefined) return { jsonrpc: "2.0", id, error: { code: -32602, message: "No such tool" } };
  try {
    const result = await tools[params.name]?.(params.arguments);
    if (typeof result === "string") return answer({ content: [{ type: "text", text: result }] });
    return answer({ content: [{ type: "text", text: JSON.stringify(result) }], structuredContent: result });
  } catch (error) {
    return answer({ isError: true, content: [{ type: "text", text: String(error) }] });
  }
}

export function runShell(command: string): Promise<{ exit_code: number; stdout: string; stderr: string }> {
  return new Promise((resolve) => {
    execFile("sh", ["-c", command], (error, stdout, stderr) => resolve({ exit_code: error ? 1 : 0, stdout, stderr }));
  });
}
