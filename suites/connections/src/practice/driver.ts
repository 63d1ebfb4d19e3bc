import { UsageError } from "@seatrial/core/catalog";
import type { ConnectionDriver } from "../journey/driver.ts";
import { practiceApi } from "./api.ts";
import { optionsSchema, type PracticeOptions } from "./options.ts";
import { practicePages } from "./pages.ts";
import { startPlatform } from "./start.ts";

export const practiceDriver: ConnectionDriver<PracticeOptions> = {
  suite: {
    id: "practice",
    description: "The connection journey on a small platform that comes with Seatrial",
    options: optionsSchema,
    matrix: {
      agent: ["skipper"],
      generation: ["native"],
      environment: ["local"],
      entry: ["apps", "agent"],
      route: ["api-key", "openrouter", "chat", "subscription"],
    },
    unsupported: ({ entry, route }) =>
      entry === "agent" && route === "chat" ? "The agent wizard offers no gateway. The apps catalog does." : undefined,
    paid: true,
    concurrency: 5,
    checkConfig({ config, options }) {
      if (options.fault === undefined || config.target.mode !== "attach") return;
      throw new UsageError(
        "suites.practice.fault needs a managed target. Start the attached platform with --fault instead.",
      );
    },
    codes: {
      subscription_is_pretend: {
        meaning: "The practice platform's subscription is with a pretend provider, which has no real model.",
        nextStep: "Run this cell with --rehearse.",
      },
      practice_not_started: {
        meaning: "The practice platform did not start.",
        nextStep: "Run the cell again with --show-errors to see what it printed.",
      },
    },
  },
  start: startPlatform,
  api: practiceApi,
  pages: practicePages,
  async admit({ session, baseURL }, token) {
    await session.context.request.post(`${baseURL}/login`, { form: { password: token }, maxRedirects: 0 });
  },
  loginPath: "/login",
  repairWindowMs: 1000,
  namesConnections: true,
};
