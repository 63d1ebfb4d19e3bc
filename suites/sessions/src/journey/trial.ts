import { hash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { type Awaitable, type Cell, waitFor } from "@seatrial/core/catalog";
import type { CodedVerdict } from "@seatrial/oracle";
import type { Actor, AgentKind, AgentSession, SessionDriver, Workspace } from "./driver.ts";

/** How long something that must not happen is given to happen. */
const QUIET_MS = 300;

/** A session, and the workspace that it acts on. */
export interface Seat {
  session: AgentSession;
  workspace: Workspace;
}

/** One attempt of one scenario: the cell, its driver, and the steps that all scenarios share. */
export class Trial {
  readonly cell: Cell<unknown>;
  readonly driver: SessionDriver;
  readonly #notes = new Map<string, (string | number)[]>();

  constructor(cell: Cell<unknown>, driver: SessionDriver) {
    this.cell = cell;
    this.driver = driver;
  }

  async seat(agent: AgentKind, actor: Actor = this.driver.actors[0]): Promise<Seat> {
    const workspace = await this.driver.openWorkspace(actor);
    return { workspace, session: await workspace.openSession(agent) };
  }

  /** One actor after another, so that the cell asks little of a shared server. */
  async forEachActor<Value>(step: (actor: Actor) => Promise<Value>): Promise<Value[]> {
    const values: Value[] = [];
    for (const actor of this.driver.actors) values.push(await step(actor));
    return values;
  }

  until<Value>(code: string, ask: () => Awaitable<Value | undefined | false>): Promise<Value> {
    const { timeoutMs, signal } = this.driver;
    return waitFor({ timeoutMs, signal, code, intervalMs: 200 }, ask);
  }

  pause(milliseconds: number = QUIET_MS): Promise<void> {
    return sleep(milliseconds, undefined, { signal: this.cell.signal });
  }

  /** Fails with the verdict's first code, or with what `rename` calls it in this scenario. */
  hold({ codes: [code], problems }: CodedVerdict, rename: Record<string, string> = {}): void {
    if (code !== undefined) this.cell.fail(rename[code] ?? code, { subject: problems[0] });
  }

  /** Reads an effect, and keeps its size and hash. */
  async observe(workspace: Workspace, name: string): Promise<Uint8Array | undefined> {
    const bytes = await workspace.readFile(name);
    if (bytes) this.cell.record({ effects: [{ name, size: bytes.length, sha256: hash("sha256", bytes) }] });
    return bytes;
  }

  /** Adds to a list in the result's details. */
  note(list: string, value: string | number): void {
    const values = [...(this.#notes.get(list) ?? []), value];
    this.#notes.set(list, values);
    this.cell.record({ details: { [list]: values } });
  }
}
