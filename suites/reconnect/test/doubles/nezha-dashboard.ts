// nezha's dashboard, as far as the driver uses it. DOUBLE_FAULT switches a fault on.
import { randomBytes, randomUUID } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer, type IncomingMessage } from "node:http";
import { createServer as createSocketServer, type Socket } from "node:net";
import { createInterface } from "node:readline";
import type { Duplex } from "node:stream";
import { text } from "node:stream/consumers";
import { type McpServer, reply } from "./mcp.ts";

const argument = (flag: string): string => process.argv[process.argv.indexOf(flag) + 1] ?? "";
const { DOUBLE_FAULT: fault, DOUBLE_RECEIPTS: emitsReceipts } = process.env;
const config = JSON.parse(readFileSync(argument("-c"), "utf8"));
const isRestart = existsSync(argument("-db"));
const database = isRestart ? JSON.parse(readFileSync(argument("-db"), "utf8")) : { password: "admin" };
const save = (): void => writeFileSync(argument("-db"), JSON.stringify(database));
if (isRestart && fault === "stays-down") process.exit(1);

if (isRestart && fault === "forgets-token") database.token = "another";

let agent: Duplex | undefined;
let receipts: Socket | undefined;
let taskCount = 0;
let emptyAnswers = 0;
const waiting = new Map<number, (outcome: { result?: object; error?: string }) => void>();
const requestTimes: number[] = [];

async function dispatch(type: string, input: object): Promise<object> {
  if (agent === undefined) throw new Error("agent does not support MCP");
  const id = ++taskCount;
  agent.write(`${JSON.stringify({ id, type, input })}\n`);
  receipts?.write(`task 1 1 ${id} ${type}\n`);
  const { result = {}, error } = await new Promise<{ result?: object; error?: string }>((resolve) =>
    waiting.set(id, resolve),
  );
  const generation = fault === "stale-receipt" && type === "write" ? 0 : 1;
  receipts?.write(`result ${generation} 1 ${id} ${type}\n`);
  if (error !== undefined) throw new Error(error);
  return result;
}

const server: McpServer = {
  info: { name: "nezha-mcp", version: "2.3.7" },
  tools: {
    // Online whether or not the agent is connected, as the real one is for 30 seconds after a report.
    "server.list": () => ({ servers: database.uuid ? [{ id: 1, uuid: database.uuid, online: true }] : [] }),
    "server.get"() {
      if (agent) return { id: 1, uuid: database.uuid, host: { platform: "linux" }, state: { uptime: 1 } };
      emptyAnswers++;
      return { id: 1, uuid: database.uuid, host: {}, state: {} };
    },
    "server.exec": (input) => dispatch("exec", input),
    "fs.read": (input) => dispatch("read", input),
    async "fs.write"(input) {
      if (fault === "writes-twice") await dispatch("write", input);
      return dispatch("write", input);
    },
  },
};

async function answerMcp(request: IncomingMessage, body: Parameters<typeof reply>[1]): Promise<[number, object?]> {
  if (request.headers.authorization !== `Bearer ${database.token}`) return [401];
  if (!config.enable_mcp || fault === "mcp-off")
    return [200, { jsonrpc: "2.0", error: { code: -32002, message: "MCP is disabled" } }];
  requestTimes.push(performance.now());
  const isTooFast = performance.now() - (requestTimes.at(-11) ?? Number.NEGATIVE_INFINITY) < 1000;
  // The real one would only refuse, which the driver survives. This makes going over the limit fail a test, unless
  // several processes use the token, none of which can know of the others' requests.
  if (isTooFast && fault !== "shared-token" && fault !== "many-clients") process.exit(2);
  if (fault === "shared-token" && requestTimes.length === 1) return [429];
  if (fault === "shared-token" && requestTimes.length === 8) {
    const result = { isError: true, content: [], structuredContent: { error_code: "rate_limited" } };
    return [200, { jsonrpc: "2.0", id: body.id, result }];
  }
  const answer = await reply(server, body);
  return [answer ? 200 : 202, answer];
}

function answerApi({ url, headers }: IncomingMessage, body: Record<string, string>): object {
  if (url === "/api/v1/login") return { success: body.password === database.password };
  if (headers["x-csrf-token"] !== "csrf" || !headers.cookie?.includes("nz-jwt=")) return { success: false };
  if (url === "/api/v1/profile") database.password = body.new_password;
  else database.token = `nzp_${randomBytes(20).toString("hex")}`;
  save();
  return { success: true, data: { id: 1, token: database.token } };
}

function admitAgent({ headers }: IncomingMessage, socket: Duplex): void {
  const isShutOut = isRestart && fault === "agent-stays-away";
  // A driver that asks twice was not fooled the first time. The agent then gives up, so that no test waits for a timeout.
  if (isShutOut && emptyAnswers >= 2) return void socket.end("HTTP/1.1 410 Gone\r\ncontent-length: 0\r\n\r\n");
  if (headers["client-secret"] !== config.agent_secret_key || isShutOut) return void socket.destroy();
  database.uuid = isRestart && fault === "changes-identity" ? randomUUID() : headers["client-uuid"];
  save();
  agent = socket;
  socket.write("HTTP/1.1 101 Switching Protocols\r\nConnection: upgrade\r\nUpgrade: tasks\r\n\r\n");
  const lines = createInterface({ input: socket }).on("error", () => {});
  lines.on("line", (line) => waiting.get(JSON.parse(line).id)?.(JSON.parse(line)));
  socket
    .on("end", () => socket.destroy())
    .on("close", () => {
      if (agent === socket) agent = undefined;
      for (const resolve of waiting.values()) resolve({ error: "agent offline" });
    });
}

if (emitsReceipts) {
  createSocketServer((socket) => {
    receipts = socket.on("error", () => {});
    socket.write("ready\n");
  }).listen({ fd: Number(process.env.NEZHA_AGENTCOMPAT_RECEIPT_LISTENER_FD) });
}

createServer(async (request, response) => {
  const body = JSON.parse((await text(request)) || "{}");
  const [status, answer] = request.url === "/mcp" ? await answerMcp(request, body) : [200, answerApi(request, body)];
  response.writeHead(status, { "content-type": "application/json", "set-cookie": ["nz-jwt=jwt", "nz-csrf=csrf"] });
  response.end(answer && JSON.stringify(answer));
})
  .on("upgrade", admitAgent)
  .listen(config.listen_port, config.listen_host);
