import type { Cell } from "@seatrial/core/catalog";
import { versionMismatch } from "@seatrial/core/config";
import { createHttpClient, isLoopback } from "@seatrial/core/http";
import { z } from "zod";
import type { SessionDriver } from "../../journey/driver.ts";
import { type Attachment, attachmentOf, type Options } from "../options.ts";
import { TOOLS } from "../tools.ts";
import { firstContact } from "../wire.ts";
import { openFiles } from "./files.ts";
import { type Address, bearing, findQwen } from "./launch.ts";
import { liveServer, meteredModel, scriptedServer } from "./servers.ts";
import { serveSession } from "./session.ts";
import { addressOf, attachedSession, liveSession, type SessionFixture, scriptedSession } from "./session-fixtures.ts";

const capabilitiesSchema = z.object({ qwenCodeVersion: z.string().max(100), workspaceCwd: z.string() });

type Capabilities = z.infer<typeof capabilitiesSchema>;

interface Host extends Capabilities {
  address: Address;
  sessions: SessionFixture;
  signal: AbortSignal;
}

export async function connectServe(
  cell: Cell<unknown, Options>,
  { spends }: { spends: boolean },
): Promise<SessionDriver> {
  const target = attachmentOf("serve", cell);
  const { address, sessions, signal, workspaceCwd } = await (target ? attach(cell, target) : start(cell, spends));
  const timeoutMs = cell.config.turnTimeoutMs;
  const http = createHttpClient({ ...bearing(address), timeoutMs, signal });
  const anonymous = createHttpClient({ baseURL: address.baseURL, signal });
  // The same length, and one character off.
  const tampered = address.token.slice(0, -1) + (address.token.endsWith("0") ? "1" : "0");
  const tokens = { none: undefined, tampered, valid: address.token };

  return {
    timeoutMs,
    signal,
    tools: TOOLS,
    actors: [{ tenantId: "default", actorId: "token-holder" }],
    async statusWith(credential) {
      const token = tokens[credential];
      const headers = token === undefined ? {} : bearing({ ...address, token }).headers;
      return (await anonymous.request("/capabilities", { headers, accept: "any" })).status;
    },
    openWorkspace: async () => ({
      ...(await openFiles(cell, http, workspaceCwd, isLoopback(new URL(address.baseURL)))),
      openSession: async () => serveSession(http, await cell.create(sessions, address)),
    }),
  };
}

async function start(cell: Cell<unknown, Options>, spends: boolean): Promise<Host> {
  // Before the provider's key is read.
  findQwen(cell);
  const address = await cell.use(spends ? liveServer : scriptedServer);
  const signal = spends ? AbortSignal.any([cell.signal, (await cell.use(meteredModel)).stopped]) : cell.signal;
  const capabilities = await readCapabilities(address, signal);
  cell.record({ target: { mode: "managed-local", name: "qwen-serve", version: capabilities.qwenCodeVersion } });
  return { ...capabilities, address, signal, sessions: spends ? liveSession : scriptedSession };
}

async function attach(cell: Cell<unknown, Options>, target: Attachment): Promise<Host> {
  const address = await addressOf(target, cell);
  const capabilities = await firstContact(target.tokenEnv, () => readCapabilities(address, cell.signal));
  const version = capabilities.qwenCodeVersion;
  cell.record({ target: { mode: "attach", name: "qwen-serve", origin: new URL(target.baseURL).origin, version } });
  const subject = versionMismatch(target, version);
  if (subject !== undefined) cell.block("blocked_target", "target_version_mismatch", { subject });
  return { ...capabilities, address, signal: cell.signal, sessions: attachedSession };
}

async function readCapabilities(address: Address, signal: AbortSignal): Promise<Capabilities> {
  return (await createHttpClient(bearing(address)).request("/capabilities", { signal })).json(capabilitiesSchema);
}
