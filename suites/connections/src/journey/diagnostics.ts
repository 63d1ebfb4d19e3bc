import type { Facts, Usage } from "@seatrial/core";
import type { Company, PlatformApi, Run } from "./platform-api.ts";

const SIGNS: Record<string, RegExp> = {
  provider_quota:
    /\b(status|http|error|code)\W{0,3}429\b|quota|rate.?limit|too many requests|resource.?exhausted|credit balance/i,
  provider_overloaded: /\b(status|http|error|code)\W{0,3}(503|529)\b|overloaded|high demand/i,
  file_conversion_missing: /(file|document|pdf) conver(sion|ter)|(cannot|could not|failed to) convert/i,
  session_configuration_unsupported: /set_?config_?option|set_(mode|model)\b|session config/i,
  shell_restricted: /command substitution|sandbox.{0,40}(denied|blocked)|command.{0,40}(not allowed|denied)/i,
};

/** Of what a platform calls its codes, a result keeps only those that are one snake_case word, and so no prose. */
export function codesAmong(names: readonly (string | undefined)[]): string {
  return [...new Set(names.filter((name) => /^[a-z][a-z0-9_]{0,79}$/.test(name ?? "")))].join(", ") || "no code";
}

/** Closed codes for the text of errors. None means that the cause is unknown. */
export function diagnose(errors: readonly string[]): string[] {
  return Object.keys(SIGNS).filter((code) => errors.some((text) => SIGNS[code]?.test(text)));
}

/** What a result keeps of runs. A log that cannot be read is marked as missing. */
export async function describeRuns(
  api: PlatformApi,
  company: Company,
  runs: readonly Run[],
): Promise<Required<Pick<Facts, "runs" | "runIds" | "diagnostics" | "usage">>> {
  const described = await Promise.all(
    runs.map(async ({ id, status }) => {
      const log = await api.readRunLog(company, id).catch(() => undefined);
      return { id, status, logAvailable: log?.isAvailable ?? false, codes: diagnose(log?.errors ?? []) };
    }),
  );
  const diagnostics = [...new Set(described.flatMap(({ codes }) => codes))];
  return { runs: described, runIds: runs.map(({ id }) => id), diagnostics, usage: usageOf(runs) };
}

/** Never more than partial, as a probe can spend without a record. */
export function usageOf(runs: readonly Run[]): Usage {
  const total = (field: keyof NonNullable<Run["usage"]>): number | undefined => {
    const known = runs.flatMap(({ usage }) => usage?.[field] ?? []);
    return known.length === 0 ? undefined : known.reduce((sum, value) => sum + value, 0);
  };
  const totals = {
    costCents: total("costCents"),
    inputTokens: total("inputTokens"),
    outputTokens: total("outputTokens"),
    cachedInputTokens: total("cachedInputTokens"),
  };
  const isAnyKnown = Object.values(totals).some((value) => value !== undefined);
  return { model: { status: isAnyKnown ? "partial" : "unavailable", ...totals } };
}
