import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { cancelRun } from "./agent/run.ts";
import { apiRoutes, openApiRoutes } from "./api.ts";
import { isAdmitted, isCrossOrigin } from "./http/access.ts";
import { json, Refusal, type Reply, redirect } from "./http/reply.ts";
import { createRouter } from "./http/router.ts";
import { agentPages } from "./pages/agents.ts";
import { connectionPages } from "./pages/connections.ts";
import { homePages, loginPages } from "./pages/home.ts";
import { refusalPage } from "./pages/layout.ts";
import { providerPages, signInPages } from "./pages/subscription.ts";
import { taskPages } from "./pages/tasks.ts";
import type { Platform } from "./platform.ts";
import type { Settings } from "./settings.ts";

const forAnyone = createRouter({ ...openApiRoutes, ...loginPages, ...providerPages });
const forOperator = createRouter({
  ...apiRoutes,
  ...homePages,
  ...connectionPages,
  ...signInPages,
  ...agentPages,
  ...taskPages,
});

export async function startServer(settings: Settings): Promise<{ url: string; close(): Promise<void> }> {
  const server = createServer();
  await once(server.listen(settings.port, "127.0.0.1"), "listening").catch((error) => {
    throw new Error(`Cannot listen on port ${settings.port} (${error.code}). Choose another --port, or leave it out.`);
  });
  const { port } = server.address() as AddressInfo;
  const folder = mkdtempSync(path.join(tmpdir(), "practice-"));
  const platform: Platform = { ...settings, port, companies: [], sessions: new Set(), folder };

  server.on("request", async (incoming, response) => {
    const { status, headers, body } = await answer(platform, incoming).catch((error) => refuse(incoming, error));
    response.writeHead(status, { "cache-control": "no-store", "x-frame-options": "DENY", ...headers }).end(body);
  });
  return {
    url: `http://127.0.0.1:${port}`,
    async close() {
      server.close().closeAllConnections();
      for (const run of platform.companies.flatMap(({ runs }) => runs)) cancelRun(run);
      await rm(folder, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}

async function answer(platform: Platform, incoming: IncomingMessage): Promise<Reply> {
  if (isCrossOrigin(incoming)) throw new Refusal(403, "A page from another origin may not send requests here.");
  const { method = "GET" } = incoming;
  const url = new URL(`http://practice${incoming.url}`);
  const open = forAnyone(method, url);
  if (open !== undefined) return open(platform, incoming);
  if (!isAdmitted(platform, incoming)) {
    if (isForApi(incoming)) throw new Refusal(401, "Send the token as a bearer token, or log in.");
    return redirect("/login");
  }
  const handle = forOperator(method, url);
  if (handle === undefined) throw new Refusal(404, "There is no such page.");
  return handle(platform, incoming);
}

function refuse(incoming: IncomingMessage, error: unknown): Reply {
  if (!(error instanceof Refusal)) console.error(error);
  const { status, message } = error instanceof Refusal ? error : new Refusal(500, "Something went wrong.");
  return isForApi(incoming) ? json({ error: message }, status) : refusalPage(status, message);
}

function isForApi({ url = "" }: IncomingMessage): boolean {
  return url.startsWith("/api/");
}
