import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { tempFolder } from "@seatrial/testing";
import * as fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import * as core from "../src/index.ts";

/** Fixtures that write down what happens to them. */
function recorder(): { log: string[]; fixture(name: string, fields?: Partial<core.AnyFixture>): core.Fixture } {
  const log: string[] = [];
  return {
    log,
    fixture: (name, fields) => ({
      name,
      setup() {
        log.push(`+${name}`);
        return name;
      },
      teardown: (receipt) => log.push(`-${receipt}`),
      ...fields,
    }),
  };
}

const fails = (message: string) => (): never => {
  throw new Error(message);
};

test("needs are set up first and once, and removed last", async () => {
  const { log, fixture } = recorder();
  const [left, right] = [fixture("left", { needs: ["base"] }), fixture("right", { needs: ["base"] })];
  const registry = new core.FixtureRegistry({ fixtures: [left, right, fixture("base"), fixture("unused")] });
  await Promise.all([registry.use(left), registry.use(right), registry.use(left)]);
  await Promise.all([registry.tearDown(), registry.tearDown()]);
  expect(log).toEqual(["+base", "+left", "+right", "-right", "-left", "-base"]);
  await expect(registry.create(left, undefined)).rejects.toThrow(/nothing more can be set up/);
});

test.each<[Partial<core.AnyFixture>[], RegExp]>([
  [[{ needs: ["f1"] }, { needs: ["f2"] }, { needs: ["f1"] }], /cycle: f1 -> f2 -> f1/],
  [[{ needs: ["g1"] }, {}], /needs "g1".*Did you mean "f1"/],
  [[{}, { name: "f0" }], /Two fixtures are named f0/],
  [[{ scope: "campaign", needs: ["f1"] }, {}], /would outlive f1/],
  [[{ teardown: undefined }], /teardown: must be a function/],
])("the graph %j is refused", (fields, message) => {
  const { fixture } = recorder();
  expect(() => core.orderFixtures(fields.map((own, index) => fixture(`f${index}`, own)))).toThrow(message);
});

test("every teardown runs, each within its own deadline, and every error is kept", async () => {
  const { log, fixture } = recorder();
  const hangs = fixture("hangs", { teardownTimeoutMs: 10, teardown: () => new Promise(() => {}) });
  const registry = new core.FixtureRegistry({
    fixtures: [fixture("first"), fixture("throws", { teardown: fails("no") }), hangs],
  });
  await registry.setUpAll();
  const { errors } = await registry[Symbol.asyncDispose]().catch((error) => error);
  expect(errors.map((error: Error) => error.message)).toEqual(["no", "teardown_timed_out"]);
  expect(log.at(-1)).toBe("-first");
});

test("a setup that throws is rolled back through recover, with those before it", async () => {
  const { log, fixture } = recorder();
  const half = fixture("half", { setup: fails("died"), recover: () => "found" });
  await expect(
    new core.FixtureRegistry({ fixtures: [fixture("first"), half, fixture("never")] }).setUpAll(),
  ).rejects.toThrow("died");
  expect(log).toEqual(["+first", "-found", "-first"]);
});

test("a setup that returns while its teardown is looking for the resource is torn down", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { log, fixture } = recorder();
  const made = Promise.withResolvers<string>();
  const late = fixture("late", {
    setup: () => made.promise,
    async recover() {
      made.resolve("late");
      await used;
    },
  });
  const registry = new core.FixtureRegistry({ fixtures: [late] });
  const used = registry.use(late);
  await Promise.all([registry.tearDown(), vi.runAllTimersAsync()]);
  expect([log, registry.entries[0]?.ending]).toEqual([["-late"], { status: "removed" }]);
});

test("a setup that throws on its signal and has no recover is not called uncreated, now or in a replay", async () => {
  const records: core.FixtureRecord[] = [];
  const blind = recorder().fixture("blind", { setup: ({ signal }) => once(signal, "abort").then(fails("stopped")) });
  const registry = new core.FixtureRegistry({ fixtures: [blind], host: { journal: (record) => records.push(record) } });
  await Promise.allSettled([registry.use(blind), registry.tearDown()]);
  const replayed = core.replayFixtures(records.slice(0, -1)).map((entry) => ({ ...entry, definition: blind }));
  await core.tearDown(replayed, () => ({}));
  const unknown = { ending: { status: "unknown", code: "setup_outcome_unknown" } };
  expect([...registry.entries, ...replayed]).toMatchObject([unknown, unknown]);
});

test.each([
  ["unknown", new DOMException("", "TimeoutError")],
  ["unknown", new core.HttpError("http_timeout")],
  ["unknown", new core.HttpError("http_unreachable", undefined, "UND_ERR_SOCKET")],
  ["unknown", new TypeError("fetch failed", { cause: Object.assign(new Error(), { code: "ECONNRESET" }) })],
  ["not_created", new core.HttpError("http_unreachable", undefined, "ECONNREFUSED")],
  ["not_created", new core.HttpError("http_status", 403)],
  ["not_created", new Error("The name is taken.")],
])("without recover, a resource is %s after its setup threw %s", async (status, error) => {
  const blind = recorder().fixture("blind", { setup: () => Promise.reject(error) });
  const registry = new core.FixtureRegistry({ fixtures: [blind] });
  await expect(registry.setUpAll()).rejects.toBe(error);
  expect(registry.entries[0]?.ending?.status).toBe(status);
});

test("a setup that throws only after its teardown found nothing is due for another", () => {
  const intent = { key: "k", suiteId: "s", fixture: "late", tag: "t", instance: 1, needs: [], selfContained: false };
  const records: core.FixtureRecord[] = [
    { type: "intent", intent },
    { type: "ended", key: "k", ending: { status: "not_created" } },
    { type: "setup_threw", key: "k", wasCutOff: true },
  ];
  expect(core.replayFixtures(records).map(core.isLeftOver)).toEqual([true]);
});

test("a handle stays usable through the teardown of a cancelled attempt, and is never journalled", async () => {
  const records: core.FixtureRecord[] = [];
  const cancellation = new AbortController();
  const client = core.defineFixture({
    name: "client",
    setup: ({ signal }) => core.live({ id: 7 }, { signal, token: "handle-only" }),
    teardown: (_, { handle, signal }) => expect([handle?.signal.aborted, signal.aborted]).toEqual([false, false]),
  });
  const host = { journal: (record: core.FixtureRecord) => records.push(record) };
  const registry = new core.FixtureRegistry({ fixtures: [client], signal: cancellation.signal, host });
  expect((await registry.use(client)).token).toBe("handle-only");
  cancellation.abort();
  await registry.tearDown();
  expect(records).toMatchObject([{ type: "intent" }, { receipt: { id: 7 } }, { ending: { status: "removed" } }]);
  expect(JSON.stringify(records)).not.toContain("handle-only");
});

test("nothing is set up if its intent cannot be journalled", async () => {
  const { log, fixture } = recorder();
  const registry = new core.FixtureRegistry({ fixtures: [fixture("one")], host: { journal: fails("disk full") } });
  await expect(registry.setUpAll()).rejects.toThrow("disk full");
  expect(log).toEqual([]);
});

test.each<[string, unknown]>([
  ["a bigint", 1n],
  ["a Map", new Map([["id", 1]])],
  ["a Set", { ids: [new Set([1])] }],
  ["a promise", { id: Promise.resolve(1) }],
])("a receipt with %s fails the setup, is not journalled, and is still torn down", async (_, receipt) => {
  const [teardown, journal] = [vi.fn(), vi.fn()];
  const fixtures = [{ name: "odd", setup: () => receipt, teardown }];
  await expect(new core.FixtureRegistry({ fixtures, host: { journal } }).setUpAll()).rejects.toThrow("receipt_invalid");
  expect(teardown.mock.calls[0]?.[0]).toBe(receipt);
  expect(journal.mock.calls.map(([record]) => record.type)).toEqual(["intent", "ended"]);
});

test("a receipt may be a client library's own object, with dates and empty fields", async () => {
  class Project {
    id = 1;
    createdAt = new Date();
    parent = null;
  }
  const project = { name: "project", setup: () => new Project(), teardown() {} };
  expect(await new core.FixtureRegistry({ fixtures: [project] }).use(project)).toMatchObject({ id: 1 });
});

test("a campaign-wide fixture is shared, and tried again after a failed setup", async () => {
  let tries = 0;
  const { log, fixture } = recorder();
  const shared = fixture("shared", { scope: "campaign", setup: () => (++tries === 1 ? fails("busy")() : "shared") });
  const campaign = new core.FixtureRegistry({ fixtures: [shared] });
  const useOnce = async (): Promise<void> => {
    const registry = new core.FixtureRegistry({ fixtures: [shared], campaign });
    await registry.use(shared).finally(() => registry.tearDown());
  };
  await expect(useOnce()).rejects.toThrow("busy");
  await useOnce();
  await useOnce();
  expect([tries, log]).toEqual([2, []]);
  await campaign.tearDown();
  expect(log).toEqual(["-shared"]);
});

test.each([true, false])(
  "what lived in a removed fixture is gone only if that was self-contained (%s)",
  async (selfContained) => {
    const { fixture } = recorder();
    const guest = fixture("guest", { livesIn: fixture("target", { selfContained }), teardown: fails("unreachable") });
    const registry = new core.FixtureRegistry({ fixtures: [guest] });
    await registry.use(guest);
    await registry.tearDown();
    expect(registry.entries.map(core.isLeftOver)).toEqual([false, !selfContained]);
  },
);

test("a journal cut at any byte still names every resource that existed then", async () => {
  const file = path.join(tempFolder(), "journal.jsonl");
  const journal = core.openJournal<core.FixtureRecord>(file);
  const existing = new Set<string>();
  /** From each length of the journal on, the resources that exist. */
  const history: { length: number; existing: string[] }[] = [];
  const change = (apply: () => unknown): void => {
    apply();
    history.push({ length: readFileSync(file).length, existing: [...existing] });
  };
  const fixtures = ["a", "é", "c"].map((name) => ({
    name,
    setup: () => change(() => existing.add(name)),
    teardown: () => change(() => existing.delete(name)),
  }));
  const registry = new core.FixtureRegistry({ fixtures, host: { journal: (record) => journal.append(record) } });
  await registry.setUpAll();
  await registry.tearDown();
  const whole = readFileSync(file);

  const property = fc.property(fc.nat(whole.length), (length) => {
    writeFileSync(file, whole.subarray(0, length));
    journal.append({ type: "setup_threw", key: "written after the tear" });
    const records = core.readJournal<core.FixtureRecord>(file);
    const open = core
      .replayFixtures(records)
      .filter(core.isLeftOver)
      .map(({ intent }) => intent.fixture);
    expect(open).toEqual(expect.arrayContaining(history.findLast((moment) => moment.length <= length)?.existing ?? []));
    expect(records.at(-1)).toMatchObject({ key: "written after the tear" });
    if (length === whole.length) expect(open).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 300, examples: [[whole.length]] });
  journal.close();
});
