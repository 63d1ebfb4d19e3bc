import { randomUUID } from "node:crypto";
import { hostname } from "node:os";
import type { Config } from "@seatrial/core";
import { UsageError } from "@seatrial/core/catalog";
import { type Address, type Offer, Store, serveQueue } from "@seatrial/queue";
import { reap } from "@seatrial/runner";
import { Outbox, Station } from "@seatrial/runner/station";
import { type AccessOptions, hideQueueAccess } from "../queue/access.ts";
import { appointHeir } from "../queue/appoint-heir.ts";
import { machineOf, offerOf } from "../queue/machine.ts";
import { findConfigFile } from "../selection.ts";
import { type Supervision, supervise } from "../supervision.ts";
import { printReaped } from "../terminal/reaped.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { count } from "../terminal/words.ts";
import type { Invocation } from "../usage/invocation.ts";

export interface WorkerOptions extends AccessOptions {
  suite?: string[];
  config?: string;
  concurrency?: number;
  rehearse?: boolean;
  lease: number;
  showErrors?: boolean;
}

export async function worker(options: WorkerOptions, invocation: Invocation): Promise<number> {
  if (options.suite === undefined)
    throw new UsageError("Name what this worker serves with --suite, a built-in suite or a file.");
  const supervision = supervise(invocation, options);
  const { terminal, signal } = supervision;
  const addressFor = hideQueueAccess(options, terminal.redactor);
  printReaped(terminal, await reap(supervision), invocation.command);
  signal.throwIfAborted();

  const request = { suites: options.suite, configFile: findConfigFile(options), rehearsalsOnly: options.rehearse };
  const station = new Station(request, supervision);
  try {
    for (const remark of await station.load()) terminal.line(["yellow", remark]);
    await serve(station, await addressFor(station.plans[0]?.config as Config), options, supervision);
  } finally {
    await station.close();
  }
  return 0;
}

async function serve(
  station: Station,
  address: Address,
  options: WorkerOptions,
  supervision: Supervision,
): Promise<void> {
  const { terminal, signal } = supervision;
  const offer = await offerOf(station, options.concurrency);
  const store = await Store.connect(address, signal);
  const workerId = `${/\w[\w-]{0,39}/.exec(hostname())?.[0] ?? "worker"}-${randomUUID().slice(-8)}`;
  const dismissHeir = appointHeir(address);
  const outbox = Outbox.create(address.id, workerId);
  const isHandedIn = await serveQueue(store, {
    workerId,
    offer,
    machine: machineOf(station, outbox, address.id, supervision),
    leaseMs: options.lease * 1000,
    signal,
    onReady: () => announce(terminal, offer, `Worker ${workerId} is ready on ${address.shown}`),
  });
  if (isHandedIn) outbox.remove();
  else terminal.line(["yellow", "Not all results could be handed in. The next worker on this machine will do that."]);
  await dismissHeir();
}

function announce(terminal: Terminal, { suites, slots }: Offer, heading: string): void {
  for (const { id, rehearsal, cells } of suites) {
    const all = Object.values(cells);
    const lacks = [...new Set(all.flatMap((cell) => cell.lacks))];
    const ready = all.filter((cell) => cell.lacks.length === 0).length;
    terminal.line(`${id}${rehearsal ? ", rehearsed" : ""}: ${ready} of ${count(all.length, "cell")}`, [
      "yellow",
      lacks.length === 0 ? "" : `  lacks ${lacks.join(", ")}`,
    ]);
  }
  terminal.line(["bold", `${heading}, with ${count(slots, "slot")}.`]);
}
