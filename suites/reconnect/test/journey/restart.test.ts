import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { type Cell, CellFailure } from "@seatrial/core/catalog";
import { launch } from "@seatrial/process";
import { tempFolder } from "@seatrial/testing";
import { expect, onTestFinished, test } from "vitest";
import { restart } from "../../src/journey/reach.ts";
import { ProcessService } from "../../src/journey/service.ts";
import { removeSiteWith } from "../../src/journey/shell.ts";

const cell = {
  fail(code: string) {
    throw new CellFailure(code);
  },
} as Cell<unknown>;

async function started(script: string, port?: number): Promise<ProcessService> {
  const stateDir = tempFolder();
  const service = new ProcessService(() => launch({ command: "sh", args: ["-c", script], stateDir }), port);
  await service.start();
  onTestFinished(() => service.stop());
  return service;
}

test("a port that outlives the process is neither a restart nor a clean end", async () => {
  const server = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const service = await started("sleep 600", (server.address() as AddressInfo).port);
  await expect(restart(cell, service)).rejects.toMatchObject({ code: "restart_not_proven" });
  await expect(service.stopForGood()).rejects.toMatchObject({ code: "listener_left" });
});

test("a process that has crashed is not passed off as restarted", async () => {
  const service = await started("exit 1");
  await service.process.exited;
  await expect(restart(cell, service)).rejects.toMatchObject({ code: "server_crashed" });
});

test("a removal that the shell does not confirm has failed", async () => {
  await expect(removeSiteWith(async () => ({ stdout: "" }), "/site")).rejects.toMatchObject({ code: "folder_left" });
});
