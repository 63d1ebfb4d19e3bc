import type { RelayCall } from "./call.ts";
import type { Relay } from "./relay.ts";

/** For `cell.record`. The relay sees each call once, so a resumed conversation counts nothing twice. */
export function relayFacts(relay: Relay) {
  const { calls, costCents, costStatus, complete, inputTokens, cachedInputTokens, outputTokens } = relay.usage();
  const counts = { calls, inputTokens, cachedInputTokens, outputTokens };
  // The relay is the only way to the provider, so calls that it refused or never saw cost nothing.
  const isFree = complete && inputTokens + outputTokens === 0 && costCents === undefined;
  const cost = isFree
    ? { status: "reported" as const, costCents: 0 }
    : { status: complete ? costStatus : ("partial" as const), costCents };
  return {
    relayed: true,
    usage: { model: { ...cost, ...counts }, runtime: { status: "not_metered" as const } },
    providerCalls: relay.calls.map(toProviderCall),
    diagnostics: [...new Set(relay.calls.flatMap(({ problem }) => problem ?? []))],
  };
}

function toProviderCall(call: RelayCall) {
  const { purpose, status, problem, requestedModel, answeredModel, tokens, cost, firstByteMs, durationMs } = call;
  return {
    kind: purpose,
    status: status || undefined,
    code: problem,
    requestedModel,
    answeredModel,
    inputTokens: tokens?.inputTokens,
    cachedInputTokens: tokens?.cachedInputTokens,
    outputTokens: tokens?.outputTokens,
    costCents: cost?.cents,
    firstByteMs,
    durationMs,
  };
}
