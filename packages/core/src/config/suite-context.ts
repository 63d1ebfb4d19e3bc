import type { SuiteContext } from "../catalog/cell.ts";
import type { AnySuite } from "../catalog/suite.ts";
import { refusalOf } from "../common/errors.ts";
import { parseOrExplain } from "./issues.ts";
import type { Config } from "./schema.ts";

/** One suite's view of the config: its own target, and its options as its schema parsed them. */
export function contextFor(suite: AnySuite, config: Config, rehearsal = false): SuiteContext {
  const { target = config.target, ...given } = config.suites[suite.id] ?? {};
  const where = { heading: "The config is not valid:", under: ["suites", suite.id] };
  try {
    const options = suite.options === undefined ? given : parseOrExplain(suite.options, given, where);
    return { config: { ...config, target }, options, rehearsal };
  } catch (error) {
    throw refusalOf(suite.id, "its options schema", error);
  }
}
