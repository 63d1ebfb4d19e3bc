import type { Facts } from "../campaign/facts.ts";
import type { BlockOutcome, FailureClass, Wait } from "../campaign/result-schema.ts";
import type { Awaitable } from "../common/deadline.ts";
import type { CodeDetails } from "../common/errors.ts";
import type { Config } from "../config/schema.ts";
import type { Fixture, HandleOf } from "../fixtures/fixture.ts";
import type { Axes } from "./suite.ts";

/** What a suite knows before anything runs. */
export interface SuiteContext<Options = unknown> {
  /** The run's config, in which `target` is this suite's. */
  config: Config;
  /** `suites.<id>` of the config, without `target`, as the suite's `options` schema parsed it. */
  options: Options;
  rehearsal: boolean;
}

/** What both a cell and its fixtures can use. */
export interface SuiteServices<Options = unknown> extends SuiteContext<Options> {
  /**
   * Reads a secret from the environment or the secret file, and masks it from here on. An absent one blocks the cell as
   * `missing_credential`. A rehearsal gets a made-up value, unless `evenInRehearsal` says that it is no provider's key.
   */
  secret(name: string, options?: { evenInRehearsal?: boolean }): Promise<string>;
  /** Masks a secret that was made or received at run time, such as a token. */
  mask(value: string, label?: string): void;
  /** Knows every secret of the run. */
  redactor: {
    text(text: string): string;
    /** `form` is `shape` for what looks like a credential but is none of the run's secrets. */
    scan(content: string | Uint8Array): readonly { label: string; form: string }[];
  };
  /** Adds facts to the result. Lists grow, `details` merges, and any other field is replaced. */
  record(facts: Facts): void;
  /** Text to print, redacted, under `--show-errors` if the attempt does not pass. It is never stored. */
  debug(text: string): void;
}

export interface AttachOptions {
  /** Pixels cannot be redacted, so an image is private, which keeps it out of everything meant for sharing. */
  private?: boolean;
}

export interface SignIn {
  kind: Wait["kind"];
  /** Where the person should go, in words: never a sign-in URL or a code. */
  where: string;
}

/** One attempt of one cell, as a suite's `run` sees it. */
export interface Cell<CellAxes = Axes, Options = unknown, Checkpoint extends string = string>
  extends SuiteServices<Options> {
  id: string;
  axes: CellAxes;
  attempt: number;
  /** Unique to the attempt: put it in the name of whatever the attempt creates. */
  tag: string;
  /** Aborts when the attempt is stopped, has reached its deadline or is over. */
  signal: AbortSignal;
  /** Sets a fixture up, after those that it needs, unless this attempt has already. */
  use<Made>(fixture: Fixture<Made, void, never>): Promise<HandleOf<Made>>;
  /** Sets up one more of a fixture each time. `input` is not journalled, so it may hold a key or a function. */
  create<Made, Input>(fixture: Fixture<Made, Input, never>, input: Input): Promise<HandleOf<Made>>;
  /** Fails if `check` throws, or returns `false` or a verdict with `ok: false`. Otherwise gives what it returned. */
  checkpoint<Value>(name: Checkpoint, check: () => Awaitable<Value>): Promise<Value>;
  /** Adds a file to the evidence. It is redacted and scanned when the attempt ends. */
  attach(name: string, content: string | Uint8Array | { file: string }, options?: AttachOptions): Promise<void>;
  /**
   * Hands over to a person until `wait` resolves. Headless, it blocks the cell as `awaiting_user` without calling
   * `wait`. Past `browser.loginTimeoutMs` it does so too, and the campaign stops. Errors from `wait` are never printed.
   */
  signIn<Value>(request: SignIn, wait: (signal: AbortSignal) => Promise<Value>): Promise<Value>;
  /** Throws a `CellFailure`. The attempt has failed even if the suite catches it. */
  fail(code: string, details?: CodeDetails & { failureClass?: FailureClass }): never;
  /** Throws a `CellBlocked`. The attempt is blocked even if the suite catches it. */
  block(outcome: BlockOutcome, code: string, details?: CodeDetails): never;
}
