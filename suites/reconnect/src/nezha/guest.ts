import type { SuiteServices } from "@seatrial/core/catalog";
import { defineFixture, type Live, live } from "@seatrial/core/fixtures";
import { makeSiteWith, removeSiteWith } from "../journey/shell.ts";
import { type Attachment, attachmentOf, guestFolderIn } from "../options.ts";
import { type Options, tokenEnvOf } from "./options.ts";
import { Pacer } from "./pacer.ts";
import { NezhaTools } from "./tools.ts";

export async function guestTools(
  context: SuiteServices<Options> & { signal: AbortSignal },
  pacer: Pacer,
): Promise<NezhaTools> {
  const target = attachmentOf(context) as Attachment;
  const { serverId, timeoutSeconds } = context.options;
  const token = await context.secret(tokenEnvOf(target), { evenInRehearsal: true });
  const bounds = { timeoutMs: timeoutSeconds * 1000, signal: context.signal };
  return new NezhaTools({ baseURL: target.baseURL, token, pacer, serverId, ...bounds });
}

interface Guest {
  tools: NezhaTools;
  pacer: Pacer;
}

/** The attempt's folder on the agent's machine. */
export const guestFolder = defineFixture<Live<{ id: string }, { folder: string; pacer: Pacer }>, Guest, Options>({
  name: "nezha-folder",
  teardownTimeoutMs: 120_000,
  async setup(context, { tools, pacer }) {
    const folder = guestFolderIn(context.options.folder, context.tag);
    context.save({ id: folder });
    await makeSiteWith((command) => tools.exec(command), folder);
    return live({ id: folder }, { folder, pacer });
  },
  // The path is saved before the folder is made.
  recover: () => undefined,
  async teardown({ id }, context) {
    const tools = await guestTools(context, context.handle?.pacer ?? new Pacer());
    await tools.connect();
    await removeSiteWith((command) => tools.exec(command), id);
  },
});
