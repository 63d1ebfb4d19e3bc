import type { ConnectionDriver } from "../journey/driver.ts";
import { createApi } from "./api/api.ts";
import { GAPS, MATRIX, whyUnsupported } from "./catalog.ts";
import { PAPERCLIP_CODES } from "./codes.ts";
import { createPages } from "./pages/pages.ts";
import { deliverToPaperclip } from "./rehearsal/script.ts";

export const paperclipDriver: ConnectionDriver = {
  suite: {
    id: "paperclip",
    description: "Connect a provider in Paperclip, and have an agent work on that connection",
    matrix: MATRIX,
    unsupported: whyUnsupported,
    gaps: GAPS,
    codes: PAPERCLIP_CODES,
    paid: true,
    explicit: true,
    requires: (_axes, { config }) => (config.target.mode === "managed-local" ? { commands: ["paperclipai"] } : {}),
  },
  start: async (context, rehearsal) => (await import("./managed/start.ts")).startManaged(context, rehearsal),
  api: createApi,
  pages: createPages,
  loginPath: "/auth",
  deliveryRequest: (fileName) =>
    `Then attach ${fileName} to this task as a downloadable file, and mark the task done. Create no other task.`,
  script: deliverToPaperclip,
  repairWindowMs: 5000,
  namesConnections: false,
};
