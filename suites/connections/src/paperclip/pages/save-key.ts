import type { Response } from "@seatrial/browser";
import { CellBlocked, CellFailure } from "@seatrial/core/catalog";
import { z } from "zod";
import { id } from "../api/records.ts";
import { bodyOf, companyApiURL, submit } from "./responses.ts";
import { button, type Screen } from "./screen.ts";

export const savedConnection = z.object({ connectionId: id });

const refusal = z.object({
  error: z.string().catch(""),
  details: z.object({ code: z.string() }).catch({ code: "" }),
});

/** Presses Connect, and gives the id of the connection that Paperclip saved. */
export async function saveKey(screen: Screen): Promise<string> {
  const response = await submit(button(screen.page, "Connect").last(), companyApiURL(screen, "/ai-connections"));
  if (!response.ok()) throw await whyRefused(response);
  return (await bodyOf(response, savedConnection)).connectionId;
}

/** Newer builds give a code. The release gives only a sentence. */
async function whyRefused(response: Response): Promise<Error> {
  const { error, details } = refusal.parse(Object(await response.json().catch(() => undefined)));
  const about = { httpStatus: response.status(), cause: error };
  if (details.code === "ai_connection_api_key_rejected" || /rejected this API key/i.test(error)) {
    return new CellBlocked("missing_credential", "provider_key_rejected", about);
  }
  const providerCode = /^ai_connection_(billing_required|rate_limited|provider_\w+|verification_\w+)$/.exec(
    details.code,
  );
  if (providerCode || /could not verify/i.test(error)) {
    const subject = providerCode?.[1] ?? "no reason given";
    return new CellFailure("provider_key_not_verified", { ...about, subject, failureClass: "provider" });
  }
  return new CellFailure("connection_refused", about);
}
