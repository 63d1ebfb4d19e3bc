import { hash } from "node:crypto";
import path from "node:path";
import {
  type AttemptResult,
  type Plan,
  parseStored,
  planSchema,
  type RunRecord,
  resultSchema,
  runSchema,
} from "@seatrial/core/campaign";
import { UsageError } from "@seatrial/core/errors";
import { type AttemptCheck, type Manifest, type Problem, verifyCampaign } from "@seatrial/evidence";
import { asUsageError, isNewerFormat } from "../errors.ts";

export interface Attempt {
  cellId: string;
  number: number;
  /** The attempt's folder, from the campaign's. */
  path: string;
  /** Absent if the attempt is invalid: nothing in damaged evidence is believed. */
  result?: AttemptResult;
  manifest?: Manifest;
  manifestSha256?: string;
  problems: Problem[];
}

/** One campaign's folder, checked as it was read. */
export interface Campaign {
  folder: string;
  /** Leads from the reports to the campaign's files. Absent in a copy for sharing, which has none of them. */
  evidencePath?: string;
  plan: Plan;
  planSha256: string;
  /** Oldest first. */
  runs: RunRecord[];
  attempts: Attempt[];
  sealSha256?: string;
  /** What is wrong outside the attempts, such as an edited plan. */
  problems: Problem[];
}

export function readCampaign(folder: string): Campaign {
  const attempts: Attempt[] = [];
  const records = new Map<string, string>();
  const check = asUsageError(() =>
    verifyCampaign(folder, {
      allow: (file) => !/^(cells|runs)(\/|$)/.test(file),
      onRecord(file, text, isIntact) {
        if (isIntact || file === "plan.json") records.set(file, text);
      },
      onAttempt: (attemptPath, found) => attempts.push(readAttempt(folder, attemptPath, found)),
    }),
  );

  const planText = records.get("plan.json");
  const planFile = path.join(folder, "plan.json");
  if (planText === undefined) throw new UsageError(`${planFile} cannot be read. Restore it from a copy.`);
  const plan = parseStored(planSchema, planText, planFile);
  records.delete("plan.json");

  const attemptPaths = new Set(attempts.map((attempt) => attempt.path));
  const isUnsealed = (problem: Problem): boolean =>
    problem.path === "seal.json" && problem.kind === "missing" && check.signature.status === "absent";
  const problems = check.problems.filter((problem) => !isUnsealed(problem) && !isInside(problem.path, attemptPaths));

  const runs: RunRecord[] = [];
  for (const [file, text] of records) {
    const run = unlessDamaged(() => parseStored(runSchema, text, path.join(folder, file)));
    if (run) runs.push(run);
    else problems.push({ kind: "changed", path: file });
  }
  runs.sort((first, second) => Date.parse(first.startedAt) - Date.parse(second.startedAt));

  const cellIds = new Set(plan.cells.map((cell) => cell.id));
  for (const attempt of attempts) {
    if (!cellIds.has(attempt.cellId)) problems.push({ kind: "added", path: attempt.path });
    else if (attempt.result && !belongs(attempt, attempt.result, plan)) invalidate(attempt);
  }
  return {
    folder,
    evidencePath: "",
    plan,
    planSha256: hash("sha256", planText),
    runs,
    attempts: attempts.filter((attempt) => cellIds.has(attempt.cellId)),
    sealSha256: check.sealSha256,
    problems,
  };
}

function readAttempt(folder: string, attemptPath: string, check: AttemptCheck): Attempt {
  const { manifest, manifestSha256, problems, result: text } = check;
  const cut = attemptPath.lastIndexOf("/attempt-");
  const attempt: Attempt = {
    cellId: attemptPath.slice("cells/".length, cut),
    number: Number(attemptPath.slice(cut + "/attempt-".length)),
    path: attemptPath,
    result: undefined,
    manifest: problems.length > 0 ? undefined : manifest,
    manifestSha256,
    problems,
  };
  if (problems.length > 0 || text === undefined) return attempt;
  attempt.result = unlessDamaged(() => parseStored(resultSchema, text, `${folder}/${attemptPath}/result.json`));
  if (!attempt.result) invalidate(attempt);
  return attempt;
}

/** Hashes alone would accept a passing attempt that was copied from another cell or campaign. */
function belongs(attempt: Attempt, result: AttemptResult, plan: Plan): boolean {
  const isInPlace =
    result.cellId === attempt.cellId && result.attempt === attempt.number && result.campaignId === plan.campaignId;
  const earnsPass = result.cleanup !== "failed" && result.checkpoints.every(({ status }) => status === "passed");
  return isInPlace && (result.outcome !== "passed" || earnsPass);
}

function invalidate(attempt: Attempt): void {
  Object.assign(attempt, {
    result: undefined,
    manifest: undefined,
    problems: [{ kind: "changed", path: "result.json" }],
  });
}

function unlessDamaged<Value>(parse: () => Value): Value | undefined {
  try {
    return parse();
  } catch (error) {
    if (isNewerFormat(error)) throw error;
    return undefined;
  }
}

function isInside(file: string, folders: Set<string>): boolean {
  for (let end = file.lastIndexOf("/"); end > 0; end = file.lastIndexOf("/", end - 1)) {
    if (folders.has(file.slice(0, end))) return true;
  }
  return false;
}
