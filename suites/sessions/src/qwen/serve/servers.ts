import { CellBlocked, CellFailure } from "@seatrial/core/catalog";
import { defineFixture, live, type SetupContext } from "@seatrial/core/fixtures";
import type { ApiRoute, Relay } from "@seatrial/provider";
import { failureClassOf } from "@seatrial/provider/routes";
import { sessionScript } from "../../journey/prompts.ts";
import type { Options } from "../options.ts";
import { launchServe } from "./launch.ts";
import { usableRoute } from "./route.ts";

const scriptedModel = defineFixture({
  name: "scripted-model",
  scope: "campaign",
  selfContained: true,
  async setup() {
    const { madeUpKey, startScriptedModel } = await import("@seatrial/provider");
    const apiKey = madeUpKey();
    const server = await startScriptedModel({ apiKey, script: sessionScript });
    return live({}, { server, access: { baseURL: `${server.url}/v1`, apiKey, model: "rehearsal-model" } });
  },
  teardown: (_receipt, { handle }) => handle?.server.close(),
});

/** Spends nothing, so every cell can share it. */
export const scriptedServer = defineFixture({
  name: "scripted-server",
  needs: [scriptedModel],
  scope: "campaign",
  selfContained: true,
  setup: async (context) => live({}, await launchServe(context, context.handleOf(scriptedModel).access)),
});

/** The server gets a placeholder, so neither it nor a command that it runs is given the key. */
export const meteredModel = defineFixture({
  name: "relay",
  selfContained: true,
  async setup(context: SetupContext<Options>) {
    const route = usableRoute(context);
    const { fitsInHeader, readCredentials, startRelay } = await import("@seatrial/provider");
    const credentials = await readCredentials(route, async (name) => {
      const value = await context.secret(name);
      if (!fitsInHeader(value)) throw new CellBlocked("missing_credential", "credential_malformed", { subject: name });
      return value;
    });
    const relay = await startRelay({ route, ...credentials, budgetCents: context.config.budgetCents });
    context.record({ provider: route.provider, model: route.model });
    const stopped = new AbortController();
    relay.stopped.addEventListener("abort", () => stopped.abort(whyStopped(relay, route)));
    const access = { baseURL: relay.baseURL, apiKey: relay.placeholder, model: route.model };
    return live({}, { relay, access, stopped: stopped.signal as AbortSignal });
  },
  async teardown(_receipt, { handle, record }) {
    if (handle === undefined) return;
    await handle.relay.close();
    const { relayFacts } = await import("@seatrial/provider");
    record(relayFacts(handle.relay));
  },
});

/** A server has one model address, and each cell has a budget and a usage of its own, so live cells share none. */
export const liveServer = defineFixture({
  name: "live-server",
  needs: [meteredModel],
  selfContained: true,
  setup: async (context) => live({}, await launchServe(context, context.handleOf(meteredModel).access)),
});

export function whyStopped(relay: Pick<Relay, "stopped" | "lastError">, { credentialEnv }: ApiRoute): Error {
  const { reason } = relay.stopped;
  const cause = relay.lastError();
  return reason === "credential_rejected"
    ? new CellBlocked("missing_credential", reason, { subject: credentialEnv, cause })
    : new CellFailure("provider_stopped", { failureClass: failureClassOf(reason), subject: reason, cause });
}
