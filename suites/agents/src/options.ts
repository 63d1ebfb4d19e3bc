import { z } from "zod";
import { builtInDrivers } from "./drivers/all.ts";

const words = z.array(z.string());
const variables = z.record(z.string().regex(/^[A-Za-z_]\w*$/, "must be the name of a variable."), z.string());
const dollars = z.number().nonnegative();
const builtInAgent = z.enum(Object.keys(builtInDrivers));

const pathInHome = z
  .string()
  .refine(
    (file) => !file.startsWith("/") && !file.split("/").includes(".."),
    "must be a path inside the agent's home.",
  );

const acpAgentSchema = z.strictObject({
  command: z.string().trim().min(1),
  args: words.default([]),
  env: variables.default({}),
  files: z.record(pathInHome, z.json()).default({}).describe("Settings files in the agent's home, as text or JSON."),
  routes: z
    .array(z.enum(["api-key", "openrouter", "bedrock", "responses", "messages", "chat"]))
    .min(1)
    .default(["chat"]),
  like: builtInAgent.optional().describe("The agent whose vendor and wire formats it shares."),
  authMethod: z.string().optional().describe("The id to send with ACP's authenticate request."),
});

const extraSchema = z.strictObject({ args: words.default([]), env: variables.default({}) });

export const optionsSchema = z.strictObject({
  acp: z
    .record(z.string(), acpAgentSchema)
    .refine(
      (agents) => !builtInAgent.options.some((name) => name in agents),
      'has the name of a built-in agent. Choose another, such as "qwen-acp".',
    )
    .default({}),
  extra: z
    .strictObject(Object.fromEntries(builtInAgent.options.map((name) => [name, extraSchema.optional()])))
    .default({})
    .describe("More arguments and variables for a built-in agent."),
  confine: z.boolean().optional().describe("Left out, the agent is confined wherever bubblewrap works."),
  readable: words.default([]).describe("Hidden paths that a confined agent may read after all."),
  prices: z
    .record(
      z.string(),
      z.strictObject({
        input: dollars,
        output: dollars,
        cachedInput: dollars.optional(),
        cacheWrite: dollars.optional(),
      }),
    )
    .default({})
    .describe("US dollars for a million tokens, by model."),
  maxCalls: z.int().positive().default(60),
  maxTokens: z.int().positive().default(2_000_000),
});

export type Options = z.infer<typeof optionsSchema>;
export type AcpSettings = z.infer<typeof acpAgentSchema>;
