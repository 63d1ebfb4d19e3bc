import { z } from "zod";
import { type Attachment, folderSchema, timeoutSecondsSchema } from "../options.ts";

export const optionsSchema = z.strictObject({
  /** On an attached dashboard: the one server on which commands may be run. */
  serverId: z.int().positive().optional(),
  folder: folderSchema.default("/tmp"),
  timeoutSeconds: timeoutSecondsSchema,
});

export type Options = z.infer<typeof optionsSchema>;

export function tokenEnvOf({ tokenEnv = "NEZHA_TOKEN" }: Attachment): string {
  return tokenEnv;
}
