import { z } from "zod";
import type { PermissionRequest, SessionDriver } from "../journey/driver.ts";

export const TOOLS: SessionDriver["tools"] = {
  write: "write_file",
  read: "read_file",
  edit: "edit",
  shell: "run_shell_command",
};

/** The arguments of those tools, as the journey names them. */
export const toolInputSchema: z.ZodType<NonNullable<PermissionRequest["input"]>> = z
  .object({ command: z.string().optional(), file_path: z.string().optional(), is_background: z.unknown().optional() })
  .transform((input) => ({ command: input.command, path: input.file_path, background: Boolean(input.is_background) }));
