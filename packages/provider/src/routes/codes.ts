import type { NotConfigured } from "./route.ts";

const nextStep = "{subject} Or try the cell with --rehearse.";

/** For a suite's `codes`. The block's subject is the answer's `nextStep`. */
export const routeCodes: Record<NotConfigured["code"], { meaning: string; nextStep: string }> = {
  route_not_configured: { meaning: "The config gives this route no address.", nextStep },
  credential_not_configured: { meaning: "The config names no key for this route.", nextStep },
  model_not_configured: { meaning: "The config names no model for this agent and route.", nextStep },
  region_not_configured: { meaning: "The config names no region for this route.", nextStep },
};
