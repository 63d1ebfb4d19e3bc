// What the relay adds to a streamed call: the same request, sent in turn to a local provider and through the relay.
import { fork } from "node:child_process";
import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

interface Address {
  baseURL: string;
  placeholder: string;
}

interface Timing {
  firstByte: number;
  lastByte: number;
}

const rounds = 200;
const cases = [
  { name: "4 kB request, 100 events", requestBytes: 4000, events: 100 },
  { name: "90 kB request, 1,000 events", requestBytes: 90_000, events: 1000 },
  { name: "900 kB request, 10,000 events", requestBytes: 900_000, events: 10_000 },
];

const provider = await start();
const relay = await start(provider.baseURL);

console.log(
  "| Call | First byte, direct | Through the relay | Added (median) | Added (95th percentile) | Added to the last byte |",
);
console.log("| --- | --- | --- | --- | --- | --- |");
for (const { name, requestBytes, events } of cases) {
  const messages = Array.from({ length: requestBytes / 200 }, () => ({ role: "user", content: "word ".repeat(34) }));
  const body = Buffer.from(JSON.stringify({ model: "gpt-5", messages, tools: [{}], stream: true }));
  const pairs: [direct: Timing, relayed: Timing][] = [];
  for (let round = 0; round < rounds; round++) {
    pairs.push([await timeCall(provider, body, events), await timeCall(relay, body, events)]);
  }
  const added = (key: keyof Timing): number[] => pairs.map(([direct, relayed]) => relayed[key] - direct[key]);
  const figures = [
    percentile(pairs.map(([direct]) => direct.firstByte)),
    percentile(pairs.map(([, relayed]) => relayed.firstByte)),
    percentile(added("firstByte")),
    percentile(added("firstByte"), 0.95),
    percentile(added("lastByte")),
  ];
  console.log(`| ${name} | ${figures.map((figure) => `${figure.toFixed(2)} ms`).join(" | ")} |`);
}
process.exit();

async function start(...args: string[]): Promise<Address> {
  const [address] = await once(fork(path.join(import.meta.dirname, "servers.ts"), args), "message");
  return address;
}

async function timeCall({ baseURL, placeholder }: Address, body: Buffer, events: number): Promise<Timing> {
  // An agent runs a tool between two calls, so no call waits for the one before it.
  await sleep(5);
  const headers = { authorization: `Bearer ${placeholder}`, "x-events": events };
  const startedAt = performance.now();
  const outgoing = request(`${baseURL}/chat/completions`, { method: "POST", headers }).end(body);
  const [response] = (await once(outgoing, "response")) as [IncomingMessage];
  if (response.statusCode !== 200) throw new Error(`The call got status ${response.statusCode}.`);
  let firstByte: number | undefined;
  for await (const _chunk of response) firstByte ??= performance.now() - startedAt;
  return { firstByte: firstByte ?? Number.NaN, lastByte: performance.now() - startedAt };
}

function percentile(values: number[], share = 0.5): number {
  return values.toSorted((first, second) => first - second)[Math.floor(values.length * share)] ?? Number.NaN;
}
