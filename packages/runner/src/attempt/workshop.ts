import { hash } from "node:crypto";
import type { AttemptResult, Facts, SuiteContext, SuiteServices } from "@seatrial/core";
import { factsSchema, maskFields, resultSchema } from "@seatrial/core/campaign";
import { CellBlocked, CellFailure, isUsageError } from "@seatrial/core/catalog";
import { findSecret } from "@seatrial/core/config";
import { type FixtureHost, type FixtureRecord, type Journal, openJournal } from "@seatrial/core/fixtures";
import { createRedactor, type Redactor } from "@seatrial/redaction";
import { inheritedSecrets } from "../inherited-secrets.ts";
import type { Send } from "../protocol.ts";
import { announceSecret } from "../secret-pipe.ts";
import { type Begun, begunFile } from "../state/begun.ts";
import type { JournalRecord } from "../state/records.ts";
import type { RunDescription, RunState } from "../state/run-state.ts";
import { systemCode } from "../state/state-folder.ts";
import { positionOf } from "./errors.ts";

/** Where the facts and the debugging text of a cell or a fixture go. */
export interface Recorder {
  cellId?: string;
  record(facts: Facts): void;
  debug(text: string): void;
}

/** What all attempts of one executor share: the journal, the redactor and the way to the supervisor. */
export class Workshop {
  readonly state: RunState;
  readonly run: RunDescription;
  readonly send: Send;
  readonly redactor: Redactor = createRedactor();
  readonly #masked = new Set<string>();
  #journal: Journal<JournalRecord> | undefined;
  #begun: Journal<Begun> | undefined;

  constructor(state: RunState, run: RunDescription, send: Send) {
    this.state = state;
    this.run = run;
    this.send = send;
    const declared = run.suites.flatMap(({ secrets = [] }) => secrets);
    for (const [name, value] of inheritedSecrets(declared)) this.#mask(value, name);
  }

  /** For records that only make a later result fuller. A full disk must not stop a teardown. */
  note(record: JournalRecord): void {
    try {
      this.#append(record, false);
    } catch {
      // The next intent fails, and says why.
    }
  }

  /** For a paid cell, the line also survives a power cut. */
  noteBegun(begun: Begun, isPaid: boolean): void {
    if (!this.run.reports) return;
    try {
      this.#begun ??= openJournal(begunFile(this.run.campaignFolder));
      this.#begun.append(begun, { sync: isPaid });
    } catch {
      // Its result cannot be written there either, which stops the campaign and says why.
    }
  }

  redactFields<Fields extends Partial<AttemptResult>>(fields: Fields): Fields {
    return maskFields(resultSchema, fields, (value) => this.redactor.value(value));
  }

  hostFor(context: SuiteContext, recorder: Recorder): FixtureHost & { services: SuiteServices } {
    const { state } = this;
    return {
      services: {
        ...context,
        redactor: this.redactor,
        secret: async (name, options) => this.#secret(name, options?.evenInRehearsal),
        mask: (value, label) => this.#mask(value, label),
        record: (facts) => recorder.record(this.redactFields(checkFacts(facts))),
        debug: (text) => recorder.debug(String(text)),
      },
      journal: (record) => this.#journalFixture(record),
      folder: ({ key }, kind) =>
        kind === "process" ? state.processFolder(key) : state.privateFolder(key, kind === "for_another_user"),
      sweep: ({ key }) => state.sweep(key),
      onTeardown: ({ key, fixture }, timeoutMs) =>
        this.send({ type: "teardown", cellId: recorder.cellId, key, fixture, timeoutMs }),
      positionOf,
    };
  }

  #secret(name: string, evenInRehearsal = false): string {
    const isMadeUp = this.run.rehearsal && !evenInRehearsal;
    // Made from the run's id, so that a teardown in a later process gets the same one.
    const value = isMadeUp
      ? hash("sha256", `${this.state.id}/${name}`, "base64url").replace(/[-_]/g, "r")
      : this.#lookUp(name);
    if (value === undefined) throw new CellBlocked("missing_credential", "credential_missing", { subject: name });
    try {
      this.#mask(value, name);
    } catch (cause) {
      throw new CellBlocked("missing_credential", "credential_too_short", { subject: name, cause });
    }
    return value;
  }

  #lookUp(name: string): string | undefined {
    try {
      return findSecret(name, this.run.config);
    } catch (error) {
      if (!isUsageError(error)) throw error;
      throw new CellBlocked("missing_credential", "secret_file_invalid", { subject: error.message });
    }
  }

  #mask(value: string, label: string | undefined): void {
    if (this.#masked.has(value)) return;
    this.redactor.add(value, label);
    announceSecret(value, label);
    this.#masked.add(value);
  }

  #journalFixture(record: FixtureRecord): void {
    // A receipt should hold no credential. If one does, a later teardown gets the mask.
    const safe = { ...record };
    if (safe.type === "receipt") safe.receipt = this.redactor.value(safe.receipt);
    if (safe.type === "ended") {
      const { subject } = safe.ending;
      safe.ending = { ...safe.ending, ...this.redactFields({ subject }) };
    }
    try {
      this.#append(safe, record.type === "intent" || record.type === "receipt");
    } catch (error) {
      throw new CellFailure("journal_not_written", { failureClass: "infrastructure", subject: systemCode(error) });
    }
  }

  #append(record: JournalRecord, sync: boolean): void {
    this.#journal ??= openJournal(this.state.journalFile);
    this.#journal.append(record, { sync });
  }
}

function checkFacts(facts: Facts): Facts {
  const parsed = factsSchema.safeParse(facts);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const subject = [issue?.path.join("."), issue?.message].filter(Boolean).join(": ");
  throw new CellFailure("facts_invalid", { failureClass: "infrastructure", subject });
}
