import type { LogEntry, Run } from "../records.ts";
import type { Message } from "./model.ts";
import type { Job } from "./run.ts";

/** What a run leaves on record. */
export interface Result {
  status: Run["status"];
  conversation: Message[];
  log: LogEntry[];
  files: { fileName: string; bytes: Buffer }[];
  needsRepair?: boolean;
}

/** The result as the platform's fault, if it has one, would have it. */
export function spoil({ platform, company, task }: Job, run: Run, result: Result): Result {
  const rewrite = (change: (bytes: Buffer) => Buffer): Result => ({
    ...result,
    files: result.files.map(({ fileName, bytes }) => ({ fileName, bytes: change(bytes) })),
  });
  const firstAttachment = company.attachments.find(({ taskId }) => taskId === task.id);
  switch (platform.fault) {
    case "claims-only":
      return { ...result, files: [] };
    case "wrong-bytes":
      return rewrite((bytes) => Buffer.from(bytes.toString().replace(/"sum":\s*\d+/, (sum) => `${sum}0`)));
    case "stale-followup":
      return rewrite((bytes) => firstAttachment?.bytes ?? bytes);
    case "cancelled-run":
      return { ...result, status: "cancelled" };
    case "no-tool":
      return { ...result, log: [] };
    case "repair-run":
      return run.isRepair || firstAttachment ? result : { ...result, files: [], conversation: [], needsRepair: true };
    default:
      return result;
  }
}
