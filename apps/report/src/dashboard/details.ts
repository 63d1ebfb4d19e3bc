import type { AttemptResult, Plan } from "@seatrial/core/campaign";
import { CODES } from "@seatrial/core/errors";
import type { Manifest } from "@seatrial/evidence";
import { causeOfAttempt, explainIn } from "../model/causes.ts";
import type { Cell } from "../model/cells.ts";
import type { Report } from "../model/report.ts";
import { rerunCell } from "../model/rerun.ts";
import { type CellDetails, NOT_SHOWN } from "./data.ts";

export function detailsOf(cell: Cell, { campaigns }: Report): CellDetails {
  return {
    command: rerunCell(cell),
    sinceLastPass: cell.sinceLastPass,
    current: cell.current ? cell.history.indexOf(cell.current) : 0,
    attempts: cell.history.map((tried) => {
      const { attempt, campaign, status, rehearsal } = tried;
      return {
        number: attempt.number,
        campaign: campaigns.indexOf(campaign),
        status,
        rehearsal,
        folder: campaign.evidencePath === undefined ? undefined : campaign.evidencePath + attempt.path,
        cause: causeOfAttempt(tried),
        meanings: attempt.result && meaningsOf(attempt.result, campaign.plan),
        result: attempt.result && { ...attempt.result, ...NOT_SHOWN },
        files: attempt.manifest?.files,
        lacking: attempt.manifest && unlessEmpty(lackingIn(attempt.manifest)),
        problems: unlessEmpty(attempt.problems),
      };
    }),
  };
}

function lackingIn({ missing, withheld, leaks }: Manifest): [name: string, why: string][] {
  const lacking = missing.map((name): [string, string] => [name, "missing"]);
  for (const { name, reason } of withheld) lacking.push([name, `withheld: ${reason.replaceAll("_", " ")}`]);
  for (const { name, label, form } of leaks) lacking.push([name, `leak: ${label} (${form})`]);
  return lacking;
}

function unlessEmpty<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? items : undefined;
}

function meaningsOf(result: AttemptResult, plan: Plan): Record<string, string> | undefined {
  const { diagnostics = [], findings = [] } = result;
  if (diagnostics.length + findings.length === 0) return undefined;
  const catalogs = [CODES, plan.suites.find((suite) => suite.id === result.suiteId)?.codes ?? {}];
  const described = [...diagnostics, ...findings.map(({ code }) => code)].filter((code) =>
    catalogs.some((catalog) => Object.hasOwn(catalog, code)),
  );
  return Object.fromEntries(described.map((code) => [code, explainIn(plan, result, code).meaning]));
}
