import { defaultConfig } from "@seatrial/core/config";
import { expect, test } from "vitest";
import { teardownApi } from "../../src/journey/fixtures/access.ts";
import { journeyFixtures } from "../../src/journey/fixtures/all.ts";
import { practiceDriver } from "../../src/practice.ts";

test("a later process does not claim to have removed what lives in a managed target", async () => {
  const inside = { driver: practiceDriver, ...journeyFixtures(practiceDriver) };
  const withoutHandles = { config: defaultConfig(), handleOf: () => undefined };
  await expect(teardownApi(inside, withoutHandles as never)).rejects.toMatchObject({
    code: "managed_target_not_removed",
  });
});
