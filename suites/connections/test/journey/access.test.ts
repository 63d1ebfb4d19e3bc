import { defaultConfig } from "@seatrial/core/config";
import { startHttpServer } from "@seatrial/testing";
import { expect, test } from "vitest";
import { teardownApi } from "../../src/journey/fixtures/access.ts";
import { journeyFixtures } from "../../src/journey/fixtures/all.ts";
import { practiceDriver } from "../../src/practice.ts";

function inLaterProcess(config: object): Promise<unknown> {
  const inside = { driver: practiceDriver, ...journeyFixtures(practiceDriver) };
  return teardownApi(inside, { config: { ...defaultConfig(), ...config }, handleOf: () => undefined } as never);
}

test("a later process does not claim to have removed what lives in a managed target", async () => {
  await expect(inLaterProcess({})).rejects.toMatchObject({ code: "managed_target_not_removed" });
});

test("a login that only a temporary browser had is named as what the cleanup lacks", async () => {
  const baseURL = await startHttpServer((_request, response) => response.writeHead(401).end());
  await expect(inLaterProcess({ target: { mode: "attach", baseURL } })).rejects.toMatchObject({
    code: "cleanup_lost_its_login",
  });
});
