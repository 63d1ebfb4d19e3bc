import type { IncomingMessage } from "node:http";
import type { Platform } from "../platform.ts";
import { type Company, find } from "../records.ts";
import { Refusal, type Reply } from "./reply.ts";

const MAX_BODY_BYTES = 2 ** 20;

export interface Request {
  platform: Platform;
  /** The `:id` of the path. */
  id: string;
  /** The `:company` of the path. */
  readonly company: Company;
  /** A field of the query, the form or the JSON body. Empty if it was not sent. */
  optional(name: string): string;
  field(name: string): string;
}

/** Handlers by method and path, such as `GET /c/:company/tasks/:id`. */
export type Routes = Record<string, (request: Request) => Reply | Promise<Reply>>;

export type Router = (
  method: string,
  url: URL,
) => ((platform: Platform, incoming: IncomingMessage) => Promise<Reply>) | undefined;

export function createRouter(routes: Routes): Router {
  const table = Object.entries(routes).map(([route, handle]) => ({
    pattern: new RegExp(`^${route.replace(/:(\w+)/g, "(?<$1>[\\w-]+)")}$`),
    handle,
  }));
  return (method, url) => {
    const asked = `${method} ${url.pathname}`;
    const route = table.find(({ pattern }) => pattern.test(asked));
    if (route === undefined) return undefined;
    const { company, id = "" } = route.pattern.exec(asked)?.groups ?? {};
    return async (platform, incoming) => {
      const fields = { ...Object.fromEntries(url.searchParams), ...(await readFields(incoming)) };
      const optional = (name: string): string => String(fields[name] ?? "").trim();
      return route.handle({
        platform,
        id,
        get company() {
          return find(platform.companies, company);
        },
        optional,
        field(name) {
          if (optional(name) === "") throw new Refusal(400, `The field ${name} is missing.`);
          return optional(name);
        },
      });
    };
  };
}

async function readFields(incoming: IncomingMessage): Promise<Record<string, unknown>> {
  let text = "";
  for await (const chunk of incoming.setEncoding("utf8").iterator({ destroyOnReturn: false })) {
    text += chunk;
    if (text.length > MAX_BODY_BYTES) throw new Refusal(413, "The request is over 1 MiB.");
  }
  if (!incoming.headers["content-type"]?.includes("json")) return Object.fromEntries(new URLSearchParams(text));
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal(400, "The body is not JSON.");
  }
}
