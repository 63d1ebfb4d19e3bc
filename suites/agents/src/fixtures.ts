import { defineFixture, live, type SetupContext } from "@seatrial/core/fixtures";
import type { RelayOptions } from "@seatrial/provider";
import type { Options } from "./options.ts";
import type { Installation } from "./sandbox/confinement.ts";

// The servers live in the executor's process, so they need a teardown only while it is alive.

export const scriptedModel = defineFixture({
  name: "scripted-model",
  selfContained: true,
  async setup(_context, apiKey: string | undefined) {
    const { startScriptedModel } = await import("@seatrial/provider");
    return live({}, await startScriptedModel({ apiKey }));
  },
  teardown: (_receipt, { handle }) => handle?.close(),
});

export const relay = defineFixture({
  name: "relay",
  selfContained: true,
  async setup(_context, options: RelayOptions) {
    const { startRelay } = await import("@seatrial/provider");
    return live({}, await startRelay(options));
  },
  teardown: (_receipt, { handle }) => handle?.close(),
});

export const sandbox = defineFixture({
  name: "sandbox",
  selfContained: true,
  async setup(context: SetupContext<Options>, installation: Installation) {
    const { createSandbox } = await import("./sandbox/sandbox.ts");
    const folders = { privateFolder: context.privateFolder(), processFolder: context.processFolder() };
    return live({}, await createSandbox({ ...context, ...folders, ...installation }));
  },
});
