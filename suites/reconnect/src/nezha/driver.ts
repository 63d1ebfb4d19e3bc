import { type Cell, waitFor } from "@seatrial/core/catalog";
import type { ReconnectDriver } from "../journey/driver.ts";
import { attachmentOf } from "../options.ts";
import { deployment } from "./deployment.ts";
import { guestFolder, guestTools } from "./guest.ts";
import type { Options } from "./options.ts";
import { Pacer } from "./pacer.ts";
import { token } from "./token.ts";
import { NezhaTools } from "./tools.ts";

type NezhaCell = Cell<unknown, Options>;

export function openNezha(cell: NezhaCell): Promise<ReconnectDriver> {
  return attachmentOf(cell) ? attach(cell) : start(cell);
}

async function attach(cell: NezhaCell): Promise<ReconnectDriver> {
  const pacer = new Pacer();
  const tools = await guestTools(cell, pacer);
  return {
    ...operationsOf(cell, tools),
    services: {},
    findAgent: () => tools.findAgent(),
    openSite: async () => ({ folder: (await cell.create(guestFolder, { tools, pacer })).folder, isLocal: false }),
  };
}

async function start(cell: NezhaCell): Promise<ReconnectDriver> {
  const { baseURL, dashboard, agent, receipts, site } = await cell.use(deployment);
  const bounds = { timeoutMs: cell.options.timeoutSeconds * 1000, signal: cell.signal };
  const tools = new NezhaTools({ baseURL, token: await cell.use(token), pacer: new Pacer(), ...bounds });
  // Only now that the default password is gone.
  await agent.start();
  return {
    ...operationsOf(cell, tools),
    services: { control_plane: dashboard, agent },
    openSite: async () => site,
    ledger: () => receipts.ledger(),
    async findAgent() {
      receipts.clear();
      const identity = await tools.findAgent();
      // The probe's own receipt may still be on its way, and is no part of the journey's work.
      if (identity)
        await waitFor({ ...bounds, timeoutMs: 5000 }, () => receipts.ledger()?.receipts.length !== 0).catch(() => {});
      receipts.clear();
      return identity;
    },
  };
}

function operationsOf({ options }: NezhaCell, tools: NezhaTools): Omit<ReconnectDriver, "services" | "openSite"> {
  return {
    timeoutMs: options.timeoutSeconds * 1000,
    expectedName: "nezha-mcp",
    connect: () => tools.connect(),
    exec: (command) => tools.exec(command),
    write: (path, content) => tools.write(path, content),
    read: (path) => tools.read(path),
  };
}
