import type { HttpClient } from "@seatrial/core";
import { CellBlocked } from "@seatrial/core/catalog";
import { HttpError } from "@seatrial/core/http";
import { browserSession } from "../../web/browser-fixtures.ts";
import { signInWith } from "../../web/sign-in.ts";
import type { ManagedServer, Visit } from "../driver.ts";
import { attachedToken, clientFor, cookieHeaders, tokenHeaders } from "../fixtures/access.ts";
import { attachedTarget } from "../fixtures/target.ts";
import type { AnyCell, Platform } from "../journey.ts";
import type { Identity, PlatformApi } from "../platform-api.ts";

const SHORT_COMMIT_LENGTH = 7;

/** Verifies the target and gets the browser in, with a person's help if the target wants a login. */
export async function enterTarget(cell: AnyCell, platform: Platform): Promise<{ visit: Visit; api: PlatformApi }> {
  const { driver, fixtures } = platform;
  const server = await cell.use(fixtures.target);
  const { baseURL } = server;
  const wantsLogin = (await verifyAsStranger(cell, platform, server)).deploymentMode === "authenticated";
  const session = await cell.use(browserSession);
  const access = await cell.use(fixtures.access);

  // A login is the person's to give, so a token is then kept for a later cleanup alone.
  const token = wantsLogin ? undefined : (server.token ?? (await attachedToken(cell)));
  if (token !== undefined) await driver.admit?.({ session, baseURL }, token);
  const client = (): HttpClient => clientFor(baseURL, cell.signal, access.headers);
  const isSignedIn = async (): Promise<boolean> => {
    access.headers = { ...tokenHeaders(token), ...(await cookieHeaders(session, baseURL, cell)) };
    return driver.api(client(), cell).isSignedIn();
  };
  if (!(await isSignedIn())) {
    if (!wantsLogin) throw tokenProblem(cell);
    const where = `use the login page of ${new URL(baseURL).host} in the browser window`;
    const open = (): Promise<unknown> => session.page.goto(baseURL + driver.loginPath);
    await signInWith(cell, session.page, { kind: "target_login", where, open, isSignedIn });
  }

  const http = client();
  const api = driver.api(http, cell);
  verify(server.expected, await identify(cell, platform, api));
  return { visit: { session, baseURL, http }, api };
}

/** Verifies what it can without a browser or a person. */
export async function checkTarget(cell: AnyCell, platform: Platform): Promise<void> {
  const server = await cell.use(platform.fixtures.target);
  const identity = await verifyAsStranger(cell, platform, server);
  const token = server.token ?? (await attachedToken(cell));
  const api = platform.driver.api(clientFor(server.baseURL, cell.signal, tokenHeaders(token)), cell);
  if (await api.isSignedIn()) return verify(server.expected, await identify(cell, platform, api));
  if (token !== undefined || identity.deploymentMode !== "authenticated") throw tokenProblem(cell);
  const { revision, version } = server.expected;
  if ((revision && !identity.revision) || (version && !identity.version)) {
    throw new CellBlocked("awaiting_user", "target_identity_needs_login");
  }
}

/** Before the target gets even its own token. It may keep its build from a stranger, so only what it tells is judged. */
async function verifyAsStranger(cell: AnyCell, platform: Platform, server: ManagedServer): Promise<Identity> {
  const identity = await identify(cell, platform, platform.driver.api(clientFor(server.baseURL, cell.signal), cell));
  const { revision, version, deploymentMode } = server.expected;
  verify({ revision: identity.revision && revision, version: identity.version && version, deploymentMode }, identity);
  return identity;
}

async function identify(cell: AnyCell, { driver }: Platform, api: PlatformApi): Promise<Identity> {
  const attached = attachedTarget(cell);
  const identity = await api.identify().catch((error) => {
    if (!(attached && error instanceof HttpError)) throw error;
    const code = error.status === undefined ? "target_unreachable" : "target_unrecognised";
    throw new CellBlocked("blocked_target", code, { httpStatus: error.status, cause: error });
  });
  const origin = attached && new URL(attached.baseURL).origin;
  const [revision, version, deploymentMode] = [identity.revision, identity.version, identity.deploymentMode].map(
    // A result keeps ids, and not whatever else a target may send.
    (text) => (text !== undefined && /^[\w.+-]{1,100}$/.test(text) ? text : undefined),
  );
  const { mode } = cell.config.target;
  cell.record({ target: { mode, name: driver.suite.id, origin, revision, version, deploymentMode } });
  return identity;
}

function verify(expected: Partial<Identity>, actual: Identity): void {
  const mismatch = (code: string, subject: string): Error => new CellBlocked("blocked_target", code, { subject });
  if (expected.deploymentMode && expected.deploymentMode !== actual.deploymentMode) {
    throw mismatch("target_deployment_mismatch", expected.deploymentMode);
  }
  if (expected.revision && !isSameCommit(expected.revision, actual.revision)) {
    throw mismatch("target_revision_mismatch", expected.revision);
  }
  if (expected.version && expected.version !== actual.version) {
    throw mismatch("target_version_mismatch", expected.version);
  }
}

function isSameCommit(expected: string, actual = ""): boolean {
  const isShortForm = expected.length >= SHORT_COMMIT_LENGTH && /^[0-9a-f]+$/i.test(expected);
  return isShortForm ? actual.toLowerCase().startsWith(expected.toLowerCase()) : expected === actual;
}

function tokenProblem(cell: AnyCell): CellBlocked {
  const subject = attachedTarget(cell)?.tokenEnv;
  const code = subject === undefined ? "target_token_not_configured" : "target_token_rejected";
  return new CellBlocked("missing_credential", code, { subject });
}
