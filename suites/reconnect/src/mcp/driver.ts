import type { Cell } from "@seatrial/core/catalog";
import type { ReconnectDriver } from "../journey/driver.ts";
import { attachmentOf } from "../options.ts";
import { guestFolder, guestSession } from "./guest.ts";
import type { Options } from "./options.ts";
import { server } from "./server.ts";
import { mappedOperations } from "./tools.ts";

type McpCell = Cell<unknown, Options>;

export async function openMcp(cell: McpCell): Promise<ReconnectDriver> {
  return attachmentOf(cell) ? attach(cell) : start(cell);
}

function attach(cell: McpCell): ReconnectDriver {
  return {
    ...mappedOperations(cell.options, () => cell.use(guestSession)),
    services: {},
    async openSite() {
      const { id: folder } = await cell.create(guestFolder, await cell.use(guestSession));
      return { folder, isLocal: cell.options.folderIsLocal };
    },
  };
}

async function start(cell: McpCell): Promise<ReconnectDriver> {
  const { service, site, endpoint } = await cell.use(server);
  const bounds = { timeoutMs: cell.options.timeoutSeconds * 1000, signal: cell.signal };
  const operations = mappedOperations(cell.options, async () =>
    endpoint
      ? (await import("../client/http.ts")).connectOverHttp({ ...endpoint, ...bounds })
      : (await import("../client/stdio.ts")).connectOverStdio(service.process, bounds),
  );
  return { ...operations, services: { control_plane: service }, openSite: async () => site };
}
