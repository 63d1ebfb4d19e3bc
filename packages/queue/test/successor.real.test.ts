import { readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { isSample } from "@seatrial/testing";
import { expect, test } from "vitest";
import { startServer } from "./support/server.ts";
import { World } from "./support/world.ts";

test.skipIf(isSample)(
  "a resumed coordinator knows of a worker's death that only its predecessor heard of",
  async () => {
    const world = new World(await startServer(), { CELLS: "2", ACCOUNTS: "1" });
    const doomed = await world.startWorker();
    world.close("cell-1");
    const running = world.run();
    await world.until(1, "began");
    doomed.child.kill("SIGKILL");
    await running.printed("interrupted");
    const ledger = path.join(world.campaign, "dispatched.jsonl");
    await expect.poll(() => readFileSync(ledger, "utf8"), { timeout: 60_000 }).toContain('"parted"');
    const reports = `seatrial:campaign:${path.basename(world.campaign)}:reports`;
    await expect.poll(() => world.server.call("xlen", reports), { timeout: 60_000 }).toBe("0");
    await running.killAll();
    // As if it had been killed before it could record an attempt that the worker had claimed.
    const { workerId, id } = JSON.parse(readFileSync(ledger, "utf8").trim().split("\n")[0] as string).ticket;
    rmSync(path.join(world.campaign, "cells"), { recursive: true });
    world.server.call("hset", reports.replace(/:reports$/, ""), `claim:${id}`, workerId);

    await world.startWorker();
    await world.resume("--queue-wait", "5").finished;

    expect(world.endings()).toEqual(["worker_died", "passed"]);
    expect(world.cellsThat("began")).toEqual([1, 2]);
  },
);
