import { CellBlocked, waitFor } from "@seatrial/core/catalog";
import { createHttpClient } from "@seatrial/core/http";
import { launch } from "@seatrial/process";
import { type HomeOptions, prepareHome, serverUser } from "./home.ts";

const START_TIMEOUT_MS = 180_000;
/** What a server behind a company's proxy needs to reach the providers. */
const NETWORK_VARIABLES = ["HTTPS_PROXY", "HTTP_PROXY", "NO_PROXY", "NODE_EXTRA_CA_CERTS", "NODE_USE_ENV_PROXY"];
/** Paperclip loads undici 8, which drops the proxy of an older Node's `fetch` unless its own slot is filled first. */
const KEEP_PROXY = `globalThis[Symbol.for("undici.globalDispatcher.2")] ??= globalThis[Symbol.for("undici.globalDispatcher.1")]`;

export interface ServerOptions extends HomeOptions {
  stateDir: string;
  env?: Record<string, string>;
  signal?: AbortSignal;
}

/** Starts Paperclip and resolves with its origin once it is ready. `closeAll(stateDir)` ends it. */
export async function startServer({ stateDir, env, signal, ...options }: ServerOptions): Promise<string> {
  const home = await prepareHome(options);
  const notStarted = (cause: unknown): CellBlocked =>
    new CellBlocked("blocked_target", "paperclip_did_not_start", { cause });
  const server = await launch({
    command: options.programs.paperclip,
    args: ["run"],
    cwd: home.cwd,
    env: { ...home.env, ...env, NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(KEEP_PROXY)}` },
    inheritEnv: NETWORK_VARIABLES,
    user: serverUser,
    stateDir,
  }).catch((error: unknown) => Promise.reject(notStarted(error)));

  let hasExited = false;
  void server.exited.then(() => (hasExited = true));
  const http = createHttpClient({ baseURL: home.origin, timeoutMs: 5000 });
  try {
    await waitFor({ timeoutMs: START_TIMEOUT_MS, signal }, async (signal) => {
      if (hasExited) throw new Error("Paperclip exited.");
      const health = await http.request("/api/health", { signal }).catch(() => undefined);
      // It answers 200 with "starting" well before it is ready.
      return health?.json<{ status?: string }>().status === "ok";
    });
  } catch {
    signal?.throwIfAborted();
    throw notStarted(server.diagnostics());
  }
  return home.origin;
}
