// One server of the benchmark, in a process of its own: the provider, or with a URL the relay in front of it.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { madeUpKey, startRelay } from "@seatrial/provider";

const [providerURL] = process.argv.slice(2);
process.on("disconnect", () => process.exit());

if (providerURL === undefined) {
  const event = (data: object): string => `data: ${JSON.stringify({ model: "gpt-5", ...data })}\n\n`;
  const delta = event({ choices: [{ delta: { content: "A few words of the answer. " } }] });
  const closing = event({ choices: [{ finish_reason: "stop" }], usage: { prompt_tokens: 9, completion_tokens: 9 } });
  const server = createServer((request, response) => {
    request.resume().on("end", () => {
      response.writeHead(200, { "content-type": "text/event-stream" }).write(delta);
      setImmediate(() => response.end(delta.repeat(Number(request.headers["x-events"])) + closing));
    });
  }).listen(0, "127.0.0.1", () => {
    process.send?.({ baseURL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`, placeholder: "none" });
  });
} else {
  const route = { provider: "openai", format: "chat", baseURL: providerURL, auth: "bearer", model: "gpt-5" } as const;
  const { baseURL, placeholder } = await startRelay({ route, apiKey: madeUpKey(), maxCalls: Infinity });
  process.send?.({ baseURL, placeholder });
}
