import { z } from "zod";

export const optionsSchema = z.strictObject({
  fault: z
    .enum([
      "claims-only",
      "wrong-bytes",
      "stale-followup",
      "other-connection",
      "cancelled-run",
      "no-tool",
      "forgets-connection",
      "revoke-fails",
      "shows-key",
      "wrong-commit",
      "repair-run",
    ])
    .optional(),
});

export type PracticeOptions = z.infer<typeof optionsSchema>;
