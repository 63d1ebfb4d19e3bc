import { hash } from "node:crypto";
import { CellFailure } from "@seatrial/core/catalog";
import { attachScreenshot } from "../../web/screenshot.ts";
import type { Journey } from "../journey.ts";
import type { Attachment } from "../platform-api.ts";
import type { Turn, Work } from "./turn.ts";

/** An attachment that satisfied the oracle. */
export interface Artifact {
  attachment: Attachment;
  bytes: Uint8Array;
}

export async function checkArtifact({ cell, api, company }: Journey, turn: Turn): Promise<Artifact> {
  const { fileName, verify } = turn.challenge;
  const named = turn.attachments.filter((one) => one.fileName === fileName);
  const isFromUnsuccessfulRun = ({ runId }: Attachment): boolean =>
    turn.runs.some(({ id, status }) => id === runId && status !== "succeeded");
  const attachment =
    named.findLast(({ runId }) => runId === turn.run.id) ?? named.findLast((one) => !isFromUnsuccessfulRun(one));
  if (attachment === undefined) throw new CellFailure("artifact_missing", { subject: fileName });

  const bytes = await api.download(company, attachment);
  cell.record({ effects: [{ name: fileName, size: bytes.length, sha256: hash("sha256", bytes) }] });
  const { ok, problems } = verify(bytes);
  if (!ok) throw new CellFailure("artifact_rejected", { subject: fileName, cause: problems.join(", ") });
  return { attachment, bytes };
}

export async function checkToolReceipt(journey: Journey, work: Work, turn: Turn, artifact: Artifact): Promise<void> {
  const { agentId, runId } = artifact.attachment;
  if (agentId !== work.agent.id || runId !== turn.run.id) throw new CellFailure("upload_attribution_mismatch");
  const log = await journey.api.readRunLog(journey.company, turn.run.id);
  if (log.finishedToolCalls === 0) throw new CellFailure(log.isAvailable ? "tool_receipt_missing" : "run_log_missing");
}

export async function checkVisibleResult(journey: Journey, { task }: Work, artifacts: Artifact[]): Promise<void> {
  const { cell, pages, visit } = journey;
  await pages.reloadTask(task);
  for (const { attachment, bytes } of artifacts) {
    const link = await pages.findDownload(attachment);
    const subject = attachment.fileName;
    if (link === undefined) throw new CellFailure("attachment_not_shown", { subject });
    const downloaded = await follow(journey, new URL(link, task.url).href);
    if (!downloaded?.equals(bytes)) throw new CellFailure("attachment_not_downloadable", { subject });
  }
  await attachScreenshot(cell, visit.session.page, { url: task.url, name: "task.png" });
}

/** The request carries the browser's cookies, so it goes to the target alone. */
async function follow({ visit }: Journey, url: string): Promise<Buffer | undefined> {
  if (!url.startsWith(`${visit.baseURL}/`)) return undefined;
  const { status, bytes } = await visit.http.request(url.slice(visit.baseURL.length), { accept: "any" });
  return status === 200 ? bytes : undefined;
}
