export type {
  AttemptResult,
  Cell,
  CodeCatalog,
  Config,
  Facts,
  Fixture,
  FixtureContext,
  HttpClient,
  Plan,
  SetupContext,
  Suite,
  SuiteContext,
  TeardownContext,
} from "@seatrial/core";
export { CellBlocked, CellFailure, defineSuite, UsageError, waitFor, withDeadline } from "@seatrial/core/catalog";
export { defineFixture, live } from "@seatrial/core/fixtures";
export { createHttpClient, HttpError } from "@seatrial/core/http";
