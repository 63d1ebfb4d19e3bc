import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { isSample } from "@seatrial/testing";
import { describe, expect, test, vi } from "vitest";
import { startServer } from "./support/server.ts";
import { signalMachine, type Worker, World } from "./support/world.ts";

/** Only for the workers that must lose it, as on a busy machine others could too. */
const LEASE = ["--lease", "4"];
const passes = (count: number): string[] => Array(count).fill("passed");

/** Twelve cells on six accounts. The first six are running, two on each of three workers, and wait at a gate. */
async function midCampaign({
  workers = [],
  victimArgs = workers,
  run = [],
  isDurable = true,
}: {
  workers?: string[];
  victimArgs?: string[];
  run?: string[];
  isDurable?: boolean;
} = {}) {
  const world = new World(await startServer(isDurable ? undefined : () => []), { CELLS: "12", ACCOUNTS: "6" });
  const [victim] = (await world.startThree(workers, victimArgs)) as [Worker];
  world.close("cells");
  const running = world.run(...run);
  await world.until(6, "began");
  const itsCells = world.cellsThat("began", victim.name);
  expect(itsCells).toHaveLength(2);
  /** The endings of all twelve, given those of the victim's cells and of the cells that share their accounts. */
  const endings = (own: string, next = "passed"): string[] =>
    passes(12).map((passed, index) =>
      itsCells.includes(index + 1) ? own : itsCells.includes(index - 5) ? next : passed,
    );
  return { world, running, victim, itsCells, endings };
}

describe("a killed worker", () => {
  test("has its cells interrupted and its fixtures removed, and its locks are held until then", async () => {
    const { world, running, victim, itsCells, endings } = await midCampaign();
    world.close(`teardown-${victim.name}`);
    victim.child.kill("SIGKILL");
    await world.until(2, "removing", victim.name);
    world.open("cells");
    await world.until(8, "removed");
    expect(world.cellsThat("began").filter((n) => itsCells.includes(n - 6))).toEqual([]);
    world.open(`teardown-${victim.name}`);

    expect(await running.finished).toMatchObject({ exitCode: 3 });
    expect(world.endings()).toEqual(endings("runner_died"));
    for (const n of itsCells)
      expect(world.results().get(n)).toMatchObject({ outcome: "interrupted", cleanup: "passed" });
    expect(world.cellsThat("paid", victim.name)).toEqual([]);
    await world.expectOrderly();
  });

  test.skipIf(isSample)("with all of its processes is reaped by the next worker on its machine", async () => {
    const { world, running, victim, itsCells, endings } = await midCampaign({ victimArgs: LEASE });
    signalMachine(victim, "SIGKILL");
    world.open("cells");
    await running.printed("has fallen silent");
    await world.until(8, "paid");
    expect(world.cellsThat("began").filter((n) => itsCells.includes(n - 6))).toEqual([]);

    await world.startWorker({ machine: victim.machine });
    expect(await running.finished).toMatchObject({ exitCode: 3 });
    expect(world.endings()).toEqual(endings("runner_died"));
    await world.expectOrderly();
  });

  test.skipIf(isSample)("whose machine stays away is reported as lost, and its locks are never released", async () => {
    const { world, running, victim, itsCells, endings } = await midCampaign({
      victimArgs: LEASE,
      run: ["--queue-wait", "2"],
    });
    signalMachine(victim, "SIGKILL");
    world.open("cells");

    const { exitCode, output } = await running.finished;
    expect(exitCode).toBe(1);
    expect(output).toContain("3 resources may be left behind");
    expect(world.endings()).toEqual(endings("worker_lost", "lock_held_by_lost_worker"));
    const lost = world.results().get(itsCells[0] as number);
    expect(lost).toMatchObject({ outcome: "interrupted", cleanup: "failed", resources: [{ status: "unknown" }] });
    expect(world.resources()).toContainEqual(expect.stringContaining(lost?.resources[0]?.tag as string));

    expect(await victim.machine.run(["reap"], { WORLD: world.folder })).toMatchObject({ exitCode: 0 });
    await (await world.startWorker({ machine: victim.machine })).printed("died on this machine");
    await world.resume().finished;
    expect(world.endings()).toEqual(endings("runner_died"));
    expect(world.results().get(itsCells[0] as number)).toMatchObject({ attempt: 2, cleanup: "passed" });
    await world.expectOrderly();
  });

  test.skipIf(isSample)("that was idle costs no cell: what it was sent goes to another", async () => {
    const world = new World(await startServer());
    const [victim] = (await world.startThree([], LEASE)) as [Worker];
    signalMachine(victim, "SIGKILL");
    expect(await world.run().finished).toMatchObject({ exitCode: 0 });
    await world.startWorker({ machine: victim.machine });
    await world.workers.at(-1)?.printed("died on this machine");
    await world.expectOrderly();
  });
});

describe("a worker paused past its lease", () => {
  test("has its cells stopped by its executor before their paid step", async () => {
    const { world, running, victim, itsCells, endings } = await midCampaign({ victimArgs: LEASE });
    victim.child.kill("SIGSTOP");
    await world.until(2, "removed", victim.name);
    await running.printed("has fallen silent");
    world.open("cells");
    await world.until(8, "paid");
    expect(world.cellsThat("began").filter((n) => itsCells.includes(n - 6))).toEqual([]);
    victim.child.kill("SIGCONT");

    expect(await running.finished).toMatchObject({ exitCode: 3 });
    expect(world.endings()).toEqual(endings("lease_lost"));
    expect(world.cellsThat("paid").filter((n) => itsCells.includes(n))).toEqual([]);
    await world.expectOrderly();
  });

  test.skipIf(isSample)("together with its executor wakes up to no paid step either", async () => {
    const { world, running, victim, itsCells, endings } = await midCampaign({ victimArgs: LEASE });
    const thaw = signalMachine(victim, "SIGSTOP");
    await running.printed("has fallen silent");
    world.open("cells");
    thaw();

    await running.finished;
    expect(world.endings()).toEqual(endings("lease_lost"));
    expect(world.cellsThat("paid").filter((n) => itsCells.includes(n))).toEqual([]);
    await world.expectOrderly();
  });
});

describe("a worker paused between an order and its claim", () => {
  test.skipIf(isSample)(
    "does not run the cell again in a resumed campaign, which has no record of the withdrawal",
    async () => {
      const world = new World(await startServer(), { CELLS: "2", FAILING: "2" });
      const sleeper = await world.startWorker({ args: LEASE });
      // Without its executor the worker takes its orders, but gets no further.
      const executor = Number(execFileSync("pgrep", ["-P", String(sleeper.child.pid), "-f", "executor"]));
      process.kill(executor, "SIGSTOP");
      const running = world.run();
      await vi.waitFor(() => expect(world.server.call("hvals", "seatrial:beats")).toMatch(/"busy":{".*":2}/), 60_000);
      sleeper.child.kill("SIGSTOP");
      await world.startWorker();
      await running.finished;

      world.close("cell-2");
      const resumed = world.resume("--retry-failed");
      await world.until(3, "began");
      sleeper.child.kill("SIGCONT");
      process.kill(executor, "SIGCONT");
      await vi.waitFor(() => {
        const isFree = world.server.call("hvals", "seatrial:beats").includes('"busy":{}');
        expect(isFree || world.cellsThat("began", sleeper.name).length > 0).toBe(true);
      }, 60_000);
      world.open("cell-2");
      await resumed.finished;
      expect(world.cellsThat("began", sleeper.name)).toEqual([]);
    },
  );
});

describe("a killed coordinator", () => {
  test("adopts the cells that finished meanwhile and those still running, with their locks", async () => {
    const { world, running } = await midCampaign();
    running.child.kill("SIGKILL");
    await running.finished;
    world.close("cell-1", "cell-2");
    world.open("cells");
    await world.until(4, "removed");

    const refused = await world.runLocally("--resume", world.campaign).finished;
    expect(refused).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("Add --queue") });
    const resumed = world.resume();
    await resumed.printed("Adopted 6");
    await world.until(8, "paid");
    expect(world.cellsThat("began").sort((first, second) => first - second)).toEqual([1, 2, 3, 4, 5, 6, 9, 10, 11, 12]);
    world.open("cell-1", "cell-2");

    expect(await resumed.finished).toMatchObject({ exitCode: 0 });
    expect([...world.results().values()].map(({ attempt }) => attempt)).toEqual(Array(12).fill(1));
    await world.expectOrderly();
  });

  test.skipIf(isSample)(
    "leaves no fixture on the workers, and its results wait even after they have gone",
    async () => {
      const { world, running } = await midCampaign({ workers: LEASE });
      running.child.kill("SIGKILL");
      world.open("cells");
      await vi.waitFor(() => expect(world.resources()).toEqual([]), { timeout: 60_000 });
      await world.stopWorkers();

      await world.startWorker();
      expect(await world.resume().finished).toMatchObject({ exitCode: 0 });
      expect(world.cellsThat("paid", "w4")).toHaveLength(6);
      await world.expectOrderly();
    },
  );
});

describe("a restarted server", () => {
  const kinds = [["with its data", true], ...(isSample ? [] : [["with nothing", false]])] as [string, boolean][];

  test.each(kinds)("%s loses no result, although cells finished while it was away", async (_, isDurable) => {
    const { world, running } = await midCampaign({ isDurable });
    await world.server.kill();
    world.close("cell-1");
    world.open("cells");
    await world.until(5, "removed");
    await world.server.start();
    await world.until(10, "paid");
    world.open("cell-1");

    expect(await running.finished).toMatchObject({ exitCode: 0 });
    expect(world.endings()).toEqual(passes(12));
    await world.expectOrderly();
  });

  test.skipIf(isSample)("that forgot everything while the coordinator was dead loses no result", async () => {
    const { world, running } = await midCampaign({ isDurable: false });
    running.child.kill("SIGKILL");
    world.open("cells");
    await world.until(6, "removed");
    await world.server.kill();
    await world.server.start();

    expect(await world.resume().finished).toMatchObject({ exitCode: 0 });
    await world.expectOrderly();
  });

  test.skipIf(isSample)("that forgot a dead worker's claims does not make its cells run again", async () => {
    const { world, running, victim, endings } = await midCampaign({ isDurable: false });
    running.child.kill("SIGKILL");
    signalMachine(victim, "SIGKILL");
    await world.server.kill();
    await world.server.start();
    world.open("cells");

    await world.resume("--queue-wait", "5").finished;
    expect(world.endings()).toEqual(endings("worker_lost", "lock_held_by_lost_worker"));
    expect(world.cellsThat("began")).toHaveLength(10);
  });

  test.skipIf(isSample)("that stays away stops the cells and the run, which can be resumed", async () => {
    const { world, running } = await midCampaign({ workers: LEASE, run: ["--queue-wait", "1"] });
    await world.server.kill();
    const { exitCode, output } = await running.finished;
    expect(exitCode).toBe(3);
    expect(output).toContain("The workers still have 6 of the cells");
    expect(existsSync(path.join(world.campaign, "dispatched.jsonl"))).toBe(true);
    await world.until(6, "removed");
    world.open("cells");
    await world.server.start();

    await world.resume().finished;
    expect(world.endings()).toEqual([...Array(6).fill("lease_lost"), ...passes(6)]);
    await world.expectOrderly();
  });
});

describe("a signal", () => {
  test.skipIf(isSample)(
    "to the coordinator interrupts the cells of every worker, and waits for their cleanup",
    async () => {
      const { world, running } = await midCampaign();
      running.child.kill("SIGINT");
      expect(await running.finished).toMatchObject({ exitCode: 130 });
      expect(world.endings()).toEqual(Array(6).fill("run_interrupted"));
      expect(world.resources()).toEqual([]);

      world.open("cells");
      await world.resume().finished;
      expect(world.endings().slice(6)).toEqual(passes(6));
      await world.expectOrderly();
    },
  );

  test.skipIf(isSample)("to a worker interrupts its cells alone", async () => {
    const { world, running, victim, endings } = await midCampaign();
    victim.child.kill("SIGTERM");
    expect(await victim.finished).toMatchObject({ exitCode: 143 });
    world.open("cells");
    await running.finished;
    expect(world.endings()).toEqual(endings("run_interrupted"));
    await world.expectOrderly();
  });
});
