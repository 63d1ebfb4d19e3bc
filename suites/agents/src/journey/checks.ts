import { CellFailure } from "@seatrial/core/catalog";
import { type ApiRoute, isRouteModel } from "@seatrial/provider";
import type { Turn } from "./turn.ts";

/** The relay's record is the proof. It alone holds the key, so a call that it answered used that credential. */
export function checkRoute({ calls }: Turn, route: ApiRoute): void {
  const answered = calls.filter(({ purpose, answered }) => purpose === "turn" && answered);
  if (answered.length === 0) throw new CellFailure("route_bypassed");
  for (const { requestedModel = "no model", answeredModel = requestedModel } of answered) {
    if (!isRouteModel(requestedModel, route)) throw new CellFailure("model_swapped", { subject: requestedModel });
    if (!isRouteModel(answeredModel, route)) {
      throw new CellFailure("other_model_answered", { subject: answeredModel, failureClass: "provider" });
    }
  }
}

/** Gives the artifact, once the oracle has accepted it. */
export function checkArtifact({ artifact, challenge, tools }: Turn): Buffer {
  if (artifact === undefined) {
    if (tools.includes("denied")) throw new CellFailure("tool_denied");
    throw new CellFailure(tools.includes("failed") ? "tool_failed" : "artifact_missing", {
      subject: challenge.fileName,
    });
  }
  const { ok, problems } = challenge.verify(artifact);
  if (!ok) throw new CellFailure("artifact_wrong", { subject: problems.join(", ") });
  return artifact;
}

export function checkToolReceipt({ tools }: Turn): void {
  if (!tools.includes("finished")) throw new CellFailure("tool_receipt_missing");
}
