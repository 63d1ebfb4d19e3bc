import { once } from "node:events";
import type { ClientRequest, IncomingMessage, ServerResponse } from "node:http";
import type { Redactor } from "@seatrial/redaction";
import { createReplyMeter, type MeteredReply } from "../meter/reply-meter.ts";
import type { WireFormat } from "../routes/route.ts";
import { maxBodyBytes, readChunks } from "./body.ts";
import { headersForAgent } from "./headers.ts";
import { describeErrorEvent, describeErrorStatus, type Failure } from "./problems.ts";
import { createStreamMask } from "./stream-mask.ts";
import { unpacked } from "./upstream.ts";

export interface Forwarding {
  format: WireFormat;
  secrets: string[];
  redactor: Redactor;
}

/** How one call went. With neither a failure nor a closed reply, the agent hung up first. */
export interface Exchange {
  /** 0 when no reply came. */
  status: number;
  firstByteAt?: number;
  reply?: MeteredReply;
  /** The model behind an alias, where a gateway tells it. It only serves to find a price. */
  deployedModel?: string;
  failure?: Failure;
}

const maxErrorBytes = 1024 * 1024;

/** Sends the provider's reply on to the agent. It never throws. */
export async function forwardReply(
  outgoing: ClientRequest,
  response: ServerResponse,
  how: Forwarding,
): Promise<Exchange> {
  // An agent that hangs up must stop the spending too.
  const hangUp = (): void => void outgoing.destroy();
  response.once("close", hangUp);
  outgoing.on("error", () => {});
  try {
    const [reply] = (await once(outgoing, "response")) as [IncomingMessage];
    const status = reply.statusCode ?? 0;
    return { status, ...(await (status < 300 ? passReply : passError)(reply, response, how)) };
  } catch (error) {
    if (response.destroyed) return { status: 0 };
    refuse(response, 502, "The relay got no answer from the provider.");
    const { message, code = "" } = error as NodeJS.ErrnoException;
    const text = how.redactor.text(`${code} ${message}`.trim());
    return { status: 0, failure: { problem: "provider_unreachable", final: /CERT|SIGN/.test(code), text } };
  } finally {
    response.off("close", hangUp);
  }
}

/** An error of the relay's own, in a shape that every format's client can show. */
export function refuse(response: ServerResponse, status: number, message: string): void {
  const body = JSON.stringify({ type: "error", message, error: { type: "seatrial_relay", code: status, message } });
  response.writeHead(status, { "content-type": "application/json" }).end(body);
}

async function passReply(
  reply: IncomingMessage,
  response: ServerResponse,
  how: Forwarding,
): Promise<Partial<Exchange>> {
  const meter = createReplyMeter(how.format, reply.headers["content-type"] ?? "");
  const mask = createStreamMask(how.secrets);
  response.writeHead(reply.statusCode ?? 200, headersForAgent(reply.headers, how.redactor.text));
  // Headers that came without a body go on alone.
  if (reply.readableLength === 0) response.flushHeaders();

  let firstByteAt: number | undefined;
  const body = unpacked(reply);
  response.on("drain", () => body.resume());
  const isWhole = await readChunks(body, maxBodyBytes, (chunk) => {
    firstByteAt ??= performance.now();
    if (!response.write(mask.add(chunk))) body.pause();
    // Node sends what was written on the next tick, and metering must not hold it up.
    process.nextTick(meter.add, chunk);
  });

  const metered = meter.finish();
  metered.reportedCents ??= centsInHeader(reply);
  const agentLeft = response.destroyed;
  if (isWhole) response.end(mask.rest());
  else response.socket?.end();
  const deployedModel = reply.headers["x-litellm-model-name"]?.toString();
  return {
    firstByteAt,
    deployedModel,
    reply: metered,
    failure: failureOf(metered, { isWhole, agentLeft }, how.redactor),
  };
}

function failureOf(
  { ending, errorText = "" }: MeteredReply,
  { isWhole, agentLeft }: { isWhole: boolean; agentLeft: boolean },
  redactor: Redactor,
): Failure | undefined {
  if (ending === "error") return describeErrorEvent(redactor.text(errorText));
  if (ending === "closed" || agentLeft) return undefined;
  // Both are final, or Claude Code would hide them by asking again without streaming.
  if (ending === "invalid" && isWhole) {
    return { problem: "provider_reply_invalid", final: true, text: "The reply was neither JSON nor an event stream." };
  }
  return { problem: "stream_cut", final: true, text: "The reply ended without its closing event." };
}

/** An error body is read whole, so that the redactor finds the key in any encoding. */
async function passError(
  reply: IncomingMessage,
  response: ServerResponse,
  how: Forwarding,
): Promise<Partial<Exchange>> {
  const firstByteAt = performance.now();
  const status = reply.statusCode ?? 502;
  const chunks: Buffer[] = [];
  const isWhole = await readChunks(unpacked(reply), maxErrorBytes, (chunk) => chunks.push(chunk));
  // A body that broke off may end in half a key, which nothing would recognise.
  const body = isWhole ? Buffer.from(how.redactor.bytes(Buffer.concat(chunks))) : Buffer.alloc(0);

  // The agent must not see where a redirect leads, or it would go there by itself.
  if (status < 400) refuse(response, 502, "The provider answered with a redirect, which the relay does not follow.");
  else response.writeHead(status, headersForAgent(reply.headers, how.redactor.text)).end(body);
  return { firstByteAt, failure: describeErrorStatus(status, body.toString(), reply.headers["retry-after"]) };
}

/** LiteLLM's header. It says 0 where it does not know, as at the start of a stream. */
function centsInHeader({ headers }: IncomingMessage): number | undefined {
  const dollars = Number(headers["x-litellm-response-cost"]);
  return Number.isFinite(dollars) && dollars > 0 ? dollars * 100 : undefined;
}
