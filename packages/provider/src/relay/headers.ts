import type { IncomingHttpHeaders, OutgoingHttpHeaders } from "node:http";
import type { AuthStyle, WireFormat } from "../routes/route.ts";

const keyHeaders = ["authorization", "x-api-key", "x-goog-api-key", "api-key"];
const hopByHop = ["connection", "keep-alive", "proxy-authenticate", "proxy-authorization", "proxy-connection"];
const framing = ["te", "trailer", "transfer-encoding", "upgrade", "expect"];
const notSentUp = new Set([...keyHeaders, ...hopByHop, ...framing, "host", "cookie"]);
// A cookie can be a credential too. The length and encoding change when a body is masked or unpacked.
const notSentBack = new Set([...hopByHop, ...framing, "set-cookie", "alt-svc", "content-length", "content-encoding"]);

export function presentedKeys(headers: IncomingHttpHeaders, url: URL): string[] {
  const values = [...keyHeaders.map((name) => headers[name]), url.searchParams.get("key")];
  return values.flatMap((value) => (typeof value === "string" ? value.replace(/^Bearer +/i, "") : []));
}

export function authHeader(format: WireFormat, auth: AuthStyle, key: string | undefined): Record<string, string> {
  if (auth === "none" || key === undefined) return {};
  if (auth === "bearer") return { authorization: `Bearer ${key}` };
  return { [format === "gemini" ? "x-goog-api-key" : "x-api-key"]: key };
}

export function headersForUpstream(headers: IncomingHttpHeaders, added: Record<string, string>): OutgoingHttpHeaders {
  const kept = Object.entries(headers).filter(([name]) => !notSentUp.has(name));
  return { ...Object.fromEntries(kept), ...added, "accept-encoding": "identity" };
}

export function headersForAgent(headers: IncomingHttpHeaders, mask: (text: string) => string): OutgoingHttpHeaders {
  const kept = Object.entries(headers).filter(([name]) => !notSentBack.has(name));
  return Object.fromEntries(kept.map(([name, value]) => [name, mask(String(value))]));
}
