import { existsSync } from "node:fs";
import path from "node:path";
import type { Plan } from "@seatrial/core";
import { cellsToRun, createPlan, didYouMean, neededBy, type SuiteInPlan, UsageError } from "@seatrial/core/catalog";
import { checkSecretFile } from "@seatrial/core/config";
import { orderFixtures } from "@seatrial/core/fixtures";
import type { Installation } from "../installation.ts";
import type { Planned, PlanRequest } from "../protocol.ts";
import { type Catalog, checkSuiteConfig, loadCatalog } from "./catalog.ts";

/** Everything that can be refused before a campaign begins is refused here. */
export async function planRun(
  request: PlanRequest & Pick<Plan, "source">,
  installation: Installation,
): Promise<Planned & { loaded: SuiteInPlan[] }> {
  const catalog = await loadCatalog(request, installation);
  const { campaignId, invocation, shard, maxCents, source } = request;
  const plan = createPlan({
    campaignId,
    invocation,
    shard,
    maxCents,
    source,
    suites: catalog.suites,
    selection: request,
  });
  const loaded = catalog.suites.filter(({ suite }) => plan.suites.some(({ id }) => id === suite.id));
  checkConfigFits(catalog, loaded, Object.keys(installation.builtIns));
  for (const used of loaded) await checkSuiteConfig(used);
  checkSecrets(catalog, plan);

  const suites = loaded.map(({ suite, source: given, definitionHash }) => {
    const isBuiltIn = Object.hasOwn(installation.builtIns, given);
    const { id, codes, fixtures = [] } = suite;
    const hasCampaignFixtures = [...orderFixtures(fixtures).values()].some(({ scope }) => scope === "campaign");
    const cells = plan.cells.filter(({ suiteId }) => suiteId === id);
    const secrets = neededBy(cells, "secrets");
    return { id, source: isBuiltIn ? given : path.resolve(given), definitionHash, codes, hasCampaignFixtures, secrets };
  });
  return { plan, config: catalog.config, suites, loaded };
}

function checkConfigFits({ config, suites }: Catalog, used: SuiteInPlan[], builtIns: string[]): void {
  const known = [...builtIns, ...suites.map(({ suite }) => suite.id)];
  // Other ids may belong to suite files that this run does not load, so only a near miss of one in use is refused.
  const unconfigured = used.map(({ suite }) => suite.id).filter((id) => config.suites[id] === undefined);
  for (const id of Object.keys(config.suites).filter((name) => !known.includes(name))) {
    const hint = didYouMean(id, unconfigured);
    if (hint !== "") throw new UsageError(`The config has suites.${id}, but no such suite is loaded.${hint}`);
  }
  for (const { suite, context } of used) {
    if (context.rehearsal && !suite.rehearsable) {
      throw new UsageError(`Suite ${suite.id} cannot rehearse. Leave --rehearse out, or mark the suite rehearsable.`);
    }
    if (used.length > 1 && config.target.mode === "attach" && config.suites[suite.id]?.target === undefined) {
      throw new UsageError(
        `The config's top-level target serves a run of one suite. For several, set suites.${suite.id}.target.`,
      );
    }
  }
}

/** A committed config may name a file that CI does not have. That is fine as long as the environment has the secrets. */
function checkSecrets({ config: { secretFile } }: Catalog, plan: Plan): void {
  if (secretFile === undefined || plan.rehearsal) return;
  const isNeeded = neededBy(cellsToRun(plan), "secrets").some((name) => !(name in process.env));
  if (isNeeded || existsSync(secretFile)) checkSecretFile(secretFile);
}
