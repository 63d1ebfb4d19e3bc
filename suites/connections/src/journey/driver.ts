import type { BrowserSession } from "@seatrial/browser";
import type { FixtureContext, HttpClient, SetupContext, Suite, SuiteContext } from "@seatrial/core";
import type { Script } from "@seatrial/provider";
import type { Identity, Lack, PlatformApi } from "./platform-api.ts";
import type { Choices, PlatformPages } from "./platform-pages.ts";

export type ConnectionMatrix = {
  agent: readonly string[];
  generation: readonly string[];
  environment: readonly string[];
  entry: readonly ("agent" | "apps")[];
  route: readonly string[];
};

export type ConnectionAxes = { [Axis in keyof ConnectionMatrix]: ConnectionMatrix[Axis][number] };

/** A throwaway server. Its processes and its private folder are removed for the driver, also after `kill -9`. */
export interface ManagedServer {
  baseURL: string;
  /** What it must report, as the driver knows it from the program that it started. */
  expected: Partial<Identity>;
  /** Sent as a bearer token, and masked. */
  token?: string;
  /** What this machine lacks for a cell, such as an agent's CLI. */
  findLack?(axes: ConnectionAxes): Promise<Lack | undefined>;
  /** Added to what a person is told about a provider's sign-in. */
  signInNote?: string;
  /** Runs after each cell's cleanup, to record `findings`. */
  inspect?(context: FixtureContext): Promise<void>;
  /** Ends what lives in this process, such as a proxy. */
  stop?(): Promise<void>;
}

/** The browser, at a verified target. */
export interface Visit {
  session: BrowserSession;
  /** Without a closing slash. */
  baseURL: string;
  /** Signed in as the browser is. */
  http: HttpClient;
  /** For a cell's pages: hands cleanup a sign-in that they began unasked, so that it is seen to end. */
  adoptSignIn?(id: string): Promise<unknown>;
}

type Journey = "checkpoints" | "fixtures" | "locks" | "run" | "login" | "checkTarget" | "rehearsable";

/** All that the connection journey needs to know about one platform. It reports, and the journey judges. */
export interface ConnectionDriver<Options = unknown> {
  /** The suite's id, matrix and so on. `codes`, `requires` and `checkConfig` add to the journey's. */
  suite: Omit<Suite<ConnectionMatrix, Options>, Journey>;
  /** Starts the target of `managed-local`, once for a campaign. `modelURL` is the scripted model's, in a rehearsal. */
  start(context: SetupContext<Options>, rehearsal: { modelURL: string } | undefined): Promise<ManagedServer>;
  api(http: HttpClient, context: SuiteContext<Options>): PlatformApi;
  pages(visit: Visit, choices: Choices, context: SuiteContext<Options>): PlatformPages;
  /** Lets the browser in with the target's token, where the platform takes that instead of a login. */
  admit?(visit: Omit<Visit, "http">, token: string): Promise<void>;
  /** Where a person logs in to the target, such as `/login`. */
  loginPath: string;
  /** Added to each prompt, if the agent must be told how to attach a file. */
  deliveryRequest?(fileName: string, axes: ConnectionAxes): string;
  /** Answers for the scripted model, if the default script cannot deliver a file here. */
  script?: Script;
  /** How long after its runs have settled the platform may still add a repair run. */
  repairWindowMs: number;
  /** False if the pages give a connection no name, so that one whose response was lost cannot be told from others. */
  namesConnections: boolean;
}
