import { CellBlocked } from "@seatrial/core/catalog";
import { HttpError } from "@seatrial/core/http";
import { z } from "zod";

/** An id goes into paths and results, so it must be short and plain. */
export const idSchema: z.ZodString = z.string().regex(/^\w[\w.:-]{0,199}$/);

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new HttpError("http_bad_reply");
  }
}

export function parseReply<Shape>(schema: z.ZodType<Shape>, value: unknown): Shape {
  const { success, data, error } = schema.safeParse(value);
  if (!success)
    throw new HttpError("http_bad_reply", undefined, `unexpected value at ${error.issues[0]?.path.join(".")}`);
  return data;
}

/** Blocks, as a first request to an attached target that goes wrong is no finding about its sessions. */
export async function firstContact<Reply>(tokenEnv: string, request: () => Promise<Reply>): Promise<Reply> {
  try {
    return await request();
  } catch (cause) {
    if (!(cause instanceof HttpError) || cause.code === "http_too_large") throw cause;
    const details = { subject: tokenEnv, httpStatus: cause.status, cause };
    if (cause.status === 401) throw new CellBlocked("missing_credential", "target_credential_rejected", details);
    throw new CellBlocked("blocked_target", "target_unreachable", details);
  }
}
