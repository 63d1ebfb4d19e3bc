import { hash, randomBytes, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import type { Platform } from "../platform.ts";

const SESSION_SECONDS = 7 * 24 * 3600;

export function isAdmitted(platform: Platform, { headers }: IncomingMessage): boolean {
  if (isSame(headers.authorization ?? "", `Bearer ${platform.token}`)) return true;
  return (headers.cookie ?? "").split("; ").some((cookie) => platform.sessions.has(cookie));
}

/** Cookies ignore the port, so a page from another loopback port could otherwise post as the operator. */
export function isCrossOrigin({ headers: { origin, host } }: IncomingMessage): boolean {
  return origin !== undefined && origin !== `http://${host}`;
}

/** The `set-cookie` header of a new session, if the password is right. */
export function logIn(platform: Platform, password: string): string | undefined {
  if (!isSame(password, platform.password)) return undefined;
  // Named for the port, so that two platforms do not sign each other out.
  const cookie = `practice_${platform.port}=${randomBytes(24).toString("hex")}`;
  platform.sessions.add(cookie);
  return `${cookie}; Path=/; HttpOnly; SameSite=Strict; Max-Age=${SESSION_SECONDS}`;
}

function isSame(given: string, secret: string): boolean {
  return timingSafeEqual(hash("sha256", given, "buffer"), hash("sha256", secret, "buffer"));
}
