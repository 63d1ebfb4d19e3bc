// A plain MCP server with tool names of its own, over stdio, or over HTTP if PORT is set.
import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { type McpServer, reply, runShell } from "./mcp.ts";

const { DOUBLE_FAULT: fault, PORT: port, TOKEN: token, HOME: home } = process.env;
const isRestart = existsSync(`${home}/started`);
writeFileSync(`${home}/started`, "");

const server: McpServer = {
  info: { name: "files", version: isRestart && fault === "changes-identity" ? "2.0.0" : "1.0.0" },
  tools: {
    put({ file, body }) {
      if (fault === "dies") process.exit(1);
      writeFileSync(String(file), String(body));
      return fault === "hangs" ? new Promise(() => {}) : "Saved.";
    },
    get: ({ path }) => ({ body: fault === "floods" ? "x".repeat(2 ** 21) : readFileSync(String(path), "utf8") }),
    shell: async ({ command }) => (await runShell(String(command))).stdout,
    mkdir: ({ path }) => String(mkdirSync(String(path))),
    rmdir: ({ path }) => String(rmSync(String(path), { recursive: true })),
  },
};

if (isRestart && fault === "loses-tool") delete server.tools.put;

if (port === undefined) {
  createInterface({ input: process.stdin }).on("line", async (line) => {
    const answer = await reply(server, JSON.parse(line));
    if (answer) console.log(JSON.stringify(answer));
  });
} else {
  const sessions = new Set<unknown>();
  createServer(async (request, response) => {
    if (request.url === "/sessions") return response.end(String(sessions.size));
    if (request.headers.authorization !== `Bearer ${token}`) return response.writeHead(401).end();
    const given = request.headers["mcp-session-id"];
    if (given !== undefined && !sessions.has(given)) return response.writeHead(404).end();
    if (request.method === "DELETE") return response.end(String(sessions.delete(given)));
    const session = given ?? randomUUID();
    sessions.add(session);
    const answer = await reply(server, JSON.parse(await text(request)));
    response.writeHead(answer ? 200 : 202, { "content-type": "text/event-stream", "mcp-session-id": session });
    return response.end(answer && `data: ${JSON.stringify(answer)}\n\n`);
  }).listen(Number(port), "127.0.0.1");
}
