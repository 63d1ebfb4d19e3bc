// Started when a worker has died: sees its cleanup through and reports its cells, so that no other worker is needed.
import { json } from "node:stream/consumers";
import { type Address, handOver, Store } from "@seatrial/queue";
import { createRedactor } from "@seatrial/redaction";
import { installation } from "./installation.ts";
import { estatesOf } from "./queue/machine.ts";

const address = (await json(process.stdin)) as Address;
const store = new Store(address);
const ignore = (): void => {};
const options = { installation, redactor: createRedactor(), signal: new AbortController().signal, onEvent: ignore };
await Promise.allSettled(estatesOf(address.id, options).map((estate) => handOver(store, estate, ignore)));
process.exit();
