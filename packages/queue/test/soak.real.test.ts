import { isSample } from "@seatrial/testing";
import { expect, test } from "vitest";
import { startServer } from "./support/server.ts";
import { signalMachine, type Worker, World } from "./support/world.ts";

const CELLS = 600;
const CELLS_BETWEEN_FAULTS = 20;
const FAULTS = ["worker", "machine", "coordinator", "server", "connections"] as const;

// The other tests strike while cells wait at a gate. These faults land anywhere: in a claim, an upload or a rename.
test.skipIf(isSample)("a busy campaign survives each kind of fault, twice over", async () => {
  const world = new World(await startServer(), { CELLS: String(CELLS), ACCOUNTS: "9" });
  const args = ["--lease", "10"];
  const workers = await world.startThree(args);
  // So that the campaign outlasts the faults on a fast machine too.
  world.close(`cell-${CELLS}`);
  let running = world.run();
  let interruptible = 0;

  for (const [index, fault] of [...FAULTS, ...FAULTS.toReversed()].entries()) {
    await world.until(
      Math.min(world.cellsThat("began").length + CELLS_BETWEEN_FAULTS, CELLS - CELLS_BETWEEN_FAULTS),
      "began",
    );
    const victim = workers[index % 3] as Worker;
    if (fault === "worker" || fault === "machine") {
      if (fault === "worker") victim.child.kill("SIGKILL");
      else signalMachine(victim, "SIGKILL");
      interruptible += 2;
      workers[index % 3] = await world.startWorker({ args, machine: victim.machine });
    } else if (fault === "coordinator") {
      running.child.kill("SIGKILL");
      running = world.resume();
    } else if (fault === "server") {
      await world.server.kill();
      await world.server.start();
    } else {
      world.server.call("client", "kill", "type", "normal");
    }
  }

  world.open(`cell-${CELLS}`);
  const { output } = await running.finished;
  const others = world.endings().filter((ending) => ending !== "passed");
  expect(world.results().size, output).toBe(CELLS);
  expect(
    others.filter((code) => code !== "runner_died" && code !== "worker_died"),
    output,
  ).toEqual([]);
  expect(others.length).toBeLessThanOrEqual(interruptible);
  const passed = [...world.results()].filter(([, { outcome }]) => outcome === "passed").map(([n]) => n);
  expect(world.cellsThat("paid")).toEqual(expect.arrayContaining(passed));
  await world.expectOrderly();
});
