import type { Suite, SuiteContext } from "@seatrial/core";
import { UsageError } from "@seatrial/core/catalog";
import { browserFixtures, browserLocks, keepsSignIns } from "../web/browser-fixtures.ts";
import { JOURNEY_CODES } from "./codes.ts";
import type { ConnectionAxes, ConnectionDriver, ConnectionMatrix } from "./driver.ts";
import { journeyFixtures } from "./fixtures/all.ts";
import { attachedTarget } from "./fixtures/target.ts";
import { CHECKPOINTS, type Platform } from "./journey.ts";
import { runJourney } from "./run.ts";
import { credentialNameOf, isSubscription } from "./steps/route.ts";
import { checkTarget, enterTarget } from "./steps/target.ts";

/** The connection journey as a suite, for the platform that a driver knows. */
export function defineConnectionSuite<Options>(
  driver: ConnectionDriver<Options>,
): Suite<ConnectionMatrix, Options, (typeof CHECKPOINTS)[number]> {
  // The journey never reads the options: it hands them back to the driver whose schema parsed them.
  const anyDriver = driver as ConnectionDriver;
  const platform: Platform = { driver: anyDriver, fixtures: journeyFixtures(anyDriver) };
  const { suite } = driver;
  return {
    ...suite,
    rehearsable: true,
    checkpoints: CHECKPOINTS,
    fixtures: [...browserFixtures, ...Object.values(platform.fixtures)],
    codes: { ...JOURNEY_CODES, ...suite.codes },
    locks,
    requires(axes, context) {
      const secrets = [credentialNameOf(axes, context), attachedTarget(context)?.tokenEnv];
      return {
        secrets: secrets.filter((name) => name !== undefined),
        browser: true,
        attended: isSubscription(axes, context) || (wantsLogin(context) && !keepsSignIns(context)),
        unbounded: context.rehearsal ? [] : ["the platform's setup probe, and runs that report no cost"],
        ...suite.requires?.(axes, context),
      };
    },
    checkConfig(context) {
      const target = attachedTarget(context);
      if (target !== undefined && target.expectedCommit === undefined && target.expectedVersion === undefined) {
        throw new UsageError(
          `The attached target of ${suite.id} needs "expectedCommit" or "expectedVersion", so that a result names its build.`,
        );
      }
      suite.checkConfig?.(context);
    },
    run: (cell) => runJourney(cell, platform),
    checkTarget: (cell) => checkTarget(cell, platform),
    async login(cell) {
      if (attachedTarget(cell) === undefined) cell.block("blocked_target", "login_needs_attached_target");
      await enterTarget(cell, platform);
    },
  };
}

function locks(axes: ConnectionAxes, context: SuiteContext): string[] {
  const subscribes = isSubscription(axes, context);
  const account = subscribes ? `${axes.agent}-subscription` : credentialNameOf(axes, context);
  const companyId = attachedTarget(context)?.companyId;
  return [
    ...browserLocks(axes, context),
    ...(context.config.browser.headed && (subscribes || wantsLogin(context)) ? ["local:person"] : []),
    ...(account === undefined || context.rehearsal ? [] : [`account:${account}`]),
    ...(companyId === undefined ? [] : [`company:${companyId}`]),
  ];
}

function wantsLogin(context: SuiteContext): boolean {
  return attachedTarget(context)?.deploymentMode === "authenticated";
}
