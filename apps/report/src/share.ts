import type { Attempt, Campaign } from "./read/campaign.ts";

// Bounded, so that they run in linear time.
const ANY_URL = String.raw`\b[a-z][a-z0-9+]{1,12}://[^\s"<>]{1,2000}`;
const ANY_SOCKET = String.raw`\b(?:localhost|\d{1,3}(?:\.\d{1,3}){3}):\d{1,5}\b`;

/**
 * Copies of campaigns with no attachment and no address. Each address gets an alias of its own, so that the verdict,
 * which compares them, stays the same.
 */
export function withoutAddresses(campaigns: readonly Campaign[]): Campaign[] {
  const origins = campaigns.flatMap(({ attempts }) => attempts.flatMap(({ result }) => result?.target?.origin ?? []));
  const hosts = [...new Set([...new Set(origins)].flatMap(hostsOf))].sort((one, other) => other.length - one.length);
  const address = new RegExp([ANY_URL, ...hosts.map(RegExp.escape), ANY_SOCKET].join("|"), "gi");

  const aliases = new Map<string, string>();
  const aliasOf = (found: string): string => aliases.getOrInsert(found, `address-${aliases.size + 1}`);
  const hideIn = (_: string, value: unknown): unknown => {
    if (typeof value === "string") return value.replace(address, aliasOf);
    if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key.replace(address, aliasOf), item]));
  };
  const hide = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value, hideIn));

  const hideAttempt = ({ result, manifest, ...attempt }: Attempt): Attempt => {
    const origin = result?.target?.origin;
    const target = result?.target && { ...result.target, origin: origin && aliasOf(origin) };
    const files = manifest?.files.filter(({ name }) => name === "result.json") ?? [];
    return hide({ ...attempt, result: result && { ...result, target }, manifest: manifest && { ...manifest, files } });
  };

  return campaigns.map(({ attempts, evidencePath: _, ...campaign }) => ({
    ...hide(campaign),
    attempts: attempts.map(hideAttempt),
  }));
}

/** A host of one word, such as `staging`, is only an address with its port: alone it could be any word. */
function hostsOf(origin: string): string[] {
  const url = URL.parse(origin.includes("://") ? origin : `https://${origin}`);
  return [url?.host ?? "", url?.hostname ?? ""].filter((host) => /^[\w.:[\]-]+$/.test(host) && /[.:]/.test(host));
}
