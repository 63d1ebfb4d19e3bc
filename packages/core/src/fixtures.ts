export { type FixtureEntry, isLeftOver } from "./fixtures/entry.ts";
export {
  type AnyFixture,
  defineFixture,
  type Fixture,
  type FixtureContext,
  type HandleOf,
  type Live,
  live,
  type ReceiptOf,
  type SetupContext,
  type TeardownContext,
} from "./fixtures/fixture.ts";
export { orderFixtures } from "./fixtures/graph.ts";
export type { FixtureHost } from "./fixtures/host.ts";
export { type Journal, openJournal, readJournal } from "./fixtures/journal.ts";
export { type FixtureRecord, replayFixtures } from "./fixtures/records.ts";
export { FixtureRegistry } from "./fixtures/registry.ts";
export { tearDown } from "./fixtures/teardown.ts";
