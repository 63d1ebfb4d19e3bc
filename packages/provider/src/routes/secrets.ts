import type { ApiRoute } from "./route.ts";

interface RouteCredentials {
  apiKey?: string;
  headers: Record<string, string>;
  secretHeaders: Record<string, string>;
}

/** The variables that hold a route's key and its secret headers. */
export function secretNamesOf({ credentialEnv, headers }: ApiRoute): string[] {
  const inHeaders = Object.values(headers).flatMap((value) => (typeof value === "string" ? [] : value.env));
  return [credentialEnv ?? [], inHeaders].flat();
}

/** Reads them, into the shape that `startRelay` takes. */
export async function readCredentials(
  route: ApiRoute,
  secret: (name: string) => Promise<string>,
): Promise<RouteCredentials> {
  const apiKey = route.credentialEnv && (await secret(route.credentialEnv));
  const headers: Record<string, string> = {};
  const secretHeaders: Record<string, string> = {};
  for (const [name, value] of Object.entries(route.headers)) {
    if (typeof value === "string") headers[name] = value;
    else secretHeaders[name] = await secret(value.env);
  }
  return { apiKey, headers, secretHeaders };
}

/** False for a key that was copied with a line break or a curly quote, which `startRelay` would throw for. */
export function fitsInHeader(value: string): boolean {
  return /^[ -~]+$/.test(value);
}
