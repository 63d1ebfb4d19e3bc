import { envNameSchema } from "@seatrial/core/config";
import { z } from "zod";
import { folderSchema, timeoutSecondsSchema } from "../options.ts";

const name = z.string().trim().min(1);

/** A tool's name alone, if it takes the usual arguments, or its name and arguments with `{placeholders}`. */
function toolSchema(usual: Record<string, string>) {
  const placeholders = Object.values(usual);
  const mapping = z
    .strictObject({
      name,
      arguments: z.record(z.string(), z.json()).default(usual),
      /** The field of `structuredContent` that holds the result. Without it, the result is the reply's text. */
      result: name.optional(),
    })
    .refine(
      (tool) => placeholders.every((placeholder) => JSON.stringify(tool.arguments).includes(placeholder)),
      `must use ${placeholders.join(" and ")} in its arguments.`,
    );
  return z.preprocess((given) => (typeof given === "string" ? { name: given } : given), mapping);
}

const toolsSchema = z.strictObject({
  write: toolSchema({ path: "{path}", content: "{content}" }).prefault("write_file"),
  read: toolSchema({ path: "{path}" }).prefault("read_text_file"),
  exec: toolSchema({ command: "{command}" }).optional(),
  makeFolder: toolSchema({ path: "{path}" }).optional(),
  removeFolder: toolSchema({ path: "{path}" }).optional(),
});

/** The defaults fit `@modelcontextprotocol/server-filesystem`. */
export const optionsSchema = z.strictObject({
  transport: z.enum(["stdio", "http"]).default("stdio"),
  command: name.default("mcp-server-filesystem"),
  args: z.array(z.string()).default(["{root}"]),
  env: z.record(envNameSchema, z.string()).default({}),
  /** Variables of the server whose values are secrets of the same name. */
  secrets: z.array(envNameSchema).default([]),
  path: name.regex(/^\/[^?#]*$/, "must be a path, such as /mcp.").default("/mcp"),
  tokenHeader: name.regex(/^[\w-]+$/, "must be a header's name.").default("Authorization"),
  serverName: name.optional(),
  tools: toolsSchema.prefault({}),
  folder: folderSchema.optional(),
  folderIsLocal: z.boolean().default(false),
  timeoutSeconds: timeoutSecondsSchema,
});

export type Options = z.infer<typeof optionsSchema>;
export type Tool = Options["tools"]["read"];

/** Fills the placeholders in every string, in one pass, so that a value is never searched for more. */
export function fill<Template>(template: Template, values: Record<string, string>): Template {
  const fillText = (text: string): string =>
    text.replace(/\{(\w+)\}/g, (whole, key: string) => (Object.hasOwn(values, key) ? String(values[key]) : whole));
  return JSON.parse(JSON.stringify(template), (_key, value) => (typeof value === "string" ? fillText(value) : value));
}

export function tokenHeaders({ tokenHeader }: Options, token: string | undefined): Record<string, string> {
  if (token === undefined) return {};
  return { [tokenHeader]: tokenHeader.toLowerCase() === "authorization" ? `Bearer ${token}` : token };
}
