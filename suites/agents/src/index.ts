import { defineSuite } from "@seatrial/core/catalog";
import { routeNames } from "@seatrial/provider/routes";
import { codes } from "./codes.ts";
import { driversOf } from "./drivers/all.ts";
import { relay, sandbox, scriptedModel } from "./fixtures.ts";
import { checkpoints, requires, unsupported } from "./matrix.ts";
import { optionsSchema } from "./options.ts";

export default defineSuite({
  id: "agents",
  description: "Real agent CLIs do two turns of work through a provider route",
  options: optionsSchema,
  matrix: (context) => ({ agent: Object.keys(driversOf(context)), route: routeNames(context.config) }),
  unsupported,
  requires,
  checkpoints,
  fixtures: [sandbox, scriptedModel, relay],
  codes,
  paid: true,
  rehearsable: true,
  concurrency: 2,
  async run(cell) {
    const { runJourney } = await import("./journey/journey.ts");
    await runJourney(cell);
  },
});
