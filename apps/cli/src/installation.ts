import path from "node:path";
import { fileURLToPath } from "node:url";
import type { Installation } from "@seatrial/runner";
import { Launcher } from "@seatrial/runner/launcher";

const SUBPATHS = ["browser", "journeys", "oracle", "process", "provider", "redaction", "zod"];

const fileOf = (specifier: string): string => fileURLToPath(import.meta.resolve(specifier));
const besideThis = (name: string): string => path.join(import.meta.dirname, `${name}.js`);

export const installation: Installation = {
  launcher: new Launcher(fileOf("#executor")),
  reapArguments: [besideThis("bin"), "reap"],
  // Each names a module whose default export is the suite.
  builtIns: {
    practice: () => fileOf("@seatrial/suite-connections/practice"),
    agents: () => fileOf("@seatrial/suite-agents"),
    mcp: () => fileOf("@seatrial/suite-reconnect/mcp"),
    nezha: () => fileOf("@seatrial/suite-reconnect/nezha"),
    paperclip: () => fileOf("@seatrial/suite-connections/paperclip"),
    qwen: () => fileOf("@seatrial/suite-sessions/qwen"),
  },
  aliases: () => ({
    ...Object.fromEntries(SUBPATHS.map((name) => [`seatrial/${name}`, besideThis(name)])),
    seatrial: besideThis("index"),
  }),
  warmUp: () => Promise.all([import("@seatrial/report"), import("./terminal/summary.ts")]),
  finishCampaign: async (folder, options) => (await import("@seatrial/report")).finishCampaign(folder, options),
};
