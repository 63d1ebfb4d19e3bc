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
import { type AttemptCheck, type Manifest, type Problem, type VerifyOptions, verifyCampaign } from "@seatrial/evidence";
import { asUsageError, isNewerFormat } from "../errors.ts";

export interface Attempt {
  cellId: string;
  number: number;
  /** The attempt's folder, from the campaign's. */
  path: string;
  /** These three are absent if the attempt is invalid: nothing in damaged evidence is believed. */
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

type Planned = Pick<Campaign, "folder" | "plan" | "planSha256"> & { cellIds: Set<string> };

export function readCampaign(folder: string): Campaign {
  const attempts: Attempt[] = [];
  const runs: RunRecord[] = [];
  const problems: Problem[] = [];
  const damagedAttempts = new Set<string>();
  let planned: Planned | undefined;

  const onRecord: VerifyOptions["onRecord"] = (file, { text, sha256 }, isIntact) => {
    if (file === "plan.json") {
      const plan = parseStored(planSchema, text, path.join(folder, file));
      planned = { folder, plan, planSha256: sha256, cellIds: new Set(plan.cells.map((cell) => cell.id)) };
    } else if (isIntact) {
      const run = unlessDamaged(() => parseStored(runSchema, text, path.join(folder, file)));
      if (run) runs.push(run);
      else problems.push({ kind: "changed", path: file });
    }
  };
  const onAttempt: VerifyOptions["onAttempt"] = (attemptPath, found) => {
    if (!planned) throw unreadablePlan(folder);
    if (found.problems.length > 0) damagedAttempts.add(attemptPath);
    const attempt = readAttempt(planned, attemptPath, found);
    if (planned.cellIds.has(attempt.cellId)) attempts.push(attempt);
    else problems.push({ kind: "added", path: attemptPath });
  };
  const allow = (file: string): boolean => !/^(cells|runs)(\/|$)/.test(file);
  const check = asUsageError(() => verifyCampaign(folder, { allow, onRecord, onAttempt }));
  if (!planned) throw unreadablePlan(folder);

  const isUnsealed = (problem: Problem): boolean =>
    problem.path === "seal.json" && problem.kind === "missing" && check.signature.status === "absent";
  const outside = check.problems.filter((problem) => !isUnsealed(problem) && !isInside(problem.path, damagedAttempts));
  return {
    folder,
    evidencePath: "",
    plan: planned.plan,
    planSha256: planned.planSha256,
    runs: runs.sort((first, second) => Date.parse(first.startedAt) - Date.parse(second.startedAt)),
    attempts,
    sealSha256: check.sealSha256,
    problems: [...outside, ...problems],
  };
}

function unreadablePlan(folder: string): UsageError {
  return new UsageError(`${path.join(folder, "plan.json")} cannot be read. Restore it from a copy.`);
}

function readAttempt({ folder, plan }: Planned, attemptPath: string, check: AttemptCheck): Attempt {
  const { manifest, manifestSha256, problems, result: text = "" } = check;
  const cut = attemptPath.lastIndexOf("/attempt-");
  const cellId = attemptPath.slice("cells/".length, cut);
  const number = Number(attemptPath.slice(cut + "/attempt-".length));
  if (problems.length > 0) return { cellId, number, path: attemptPath, problems };

  const result = unlessDamaged(() => parseStored(resultSchema, text, `${folder}/${attemptPath}/result.json`));
  // Hashes alone would accept a passing attempt that was copied from another cell or campaign.
  const isInPlace = result?.cellId === cellId && result.attempt === number && result.campaignId === plan.campaignId;
  return isInPlace && !claimsUnearnedPass(result)
    ? { cellId: result.cellId, number, path: attemptPath, problems, result, manifest, manifestSha256 }
    : { cellId, number, path: attemptPath, problems: [{ kind: "changed", path: "result.json" }] };
}

function claimsUnearnedPass({ outcome, cleanup, checkpoints }: AttemptResult): boolean {
  return outcome === "passed" && (cleanup === "failed" || checkpoints.some(({ status }) => status !== "passed"));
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
