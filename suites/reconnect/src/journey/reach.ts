import { type Cell, CellBlocked, CellFailure, problemOf } from "@seatrial/core/catalog";
import { versionMismatch } from "@seatrial/core/config";
import { verify } from "@seatrial/process";
import type { Part, ReconnectDriver, Service } from "./driver.ts";
import { isRefusal, notStarted, untilAnswered } from "./wait.ts";

/** Looking for the agent costs requests, which a control plane may ration. */
const AGENT_INTERVAL_MS = 1000;

type Identity = Record<string, string>;
type Failures = Record<Part, (cause: unknown[]) => Error>;

/** Reaches the target for the first time, and blocks unless it is the expected one. */
export async function verifyTarget(cell: Cell<unknown>, driver: ReconnectDriver): Promise<Identity> {
  const { target } = cell.config;
  const isAttached = target.mode === "attach";
  const server = await (isAttached ? connectAsGuest(driver) : awaitServer(cell, driver, notStarted));
  const [name, version] = [server.name.slice(0, 100), server.version.slice(0, 100)];
  cell.record({
    target: { mode: target.mode, name, version, ...(isAttached && { origin: new URL(target.baseURL).origin }) },
  });

  const isOtherServer = (driver.expectedName ?? name) !== name;
  const subject = isOtherServer ? `it is not ${driver.expectedName}` : versionMismatch(target, version);
  if (subject !== undefined) cell.block("blocked_target", "target_mismatch", { subject });
  return server;
}

export async function firstIdentity(cell: Cell<unknown>, driver: ReconnectDriver): Promise<Identity> {
  const server = await verifyTarget(cell, driver);
  const offline = (cause: unknown[]): Error => new CellBlocked("blocked_target", "agent_offline", { cause });
  return { ...server, ...(await awaitAgent(cell, driver, driver.services.agent ? notStarted : offline)) };
}

export async function restart(cell: Cell<unknown>, service: Service): Promise<void> {
  const old = service.proof();
  // A process that has already crashed is not being restarted.
  if (verify(old) !== "verified") cell.fail("server_crashed", { cause: service.diagnostics() });
  await service.stop();
  // A wrapper's death says nothing about a server that it left running.
  if (verify(old) === "verified" || (await service.isListening())) cell.fail("restart_not_proven");
  await service.start();
}

const AFTER_RESTART: Failures = {
  control_plane: (cause) => new CellFailure("control_plane_down", { cause }),
  agent: (cause) => new CellFailure("agent_not_back", { cause }),
};

export async function reconnect(cell: Cell<unknown>, driver: ReconnectDriver, before: Identity): Promise<void> {
  const server = await awaitServer(cell, driver, AFTER_RESTART.control_plane);
  const now: Identity = { ...server, ...(await awaitAgent(cell, driver, AFTER_RESTART.agent)) };
  const subject = Object.keys(before).find((field) => now[field] !== before[field]);
  if (subject !== undefined) cell.fail("identity_changed", { subject });
}

function awaitServer(
  { signal }: Cell<unknown>,
  driver: ReconnectDriver,
  giveUp: Failures[Part],
): ReturnType<ReconnectDriver["connect"]> {
  const wait = { service: driver.services.control_plane, timeoutMs: driver.timeoutMs, signal, giveUp };
  return untilAnswered(wait, () => driver.connect());
}

async function awaitAgent(
  { signal }: Cell<unknown>,
  driver: ReconnectDriver,
  giveUp: Failures[Part],
): Promise<Identity> {
  if (driver.findAgent === undefined) return {};
  const wait = { service: driver.services.agent, timeoutMs: driver.timeoutMs, signal, giveUp };
  return untilAnswered({ ...wait, intervalMs: AGENT_INTERVAL_MS }, async () => driver.findAgent?.());
}

async function connectAsGuest(driver: ReconnectDriver): ReturnType<ReconnectDriver["connect"]> {
  try {
    return await driver.connect();
  } catch (cause) {
    const problem = problemOf(cause);
    if (problem?.outcome !== "failed") throw cause;
    const details = { httpStatus: problem.httpStatus, cause };
    if (isRefusal(cause)) throw new CellBlocked("missing_credential", "target_credential_rejected", details);
    throw new CellBlocked("blocked_target", "target_unreachable", details);
  }
}
