import type { NotConfigured } from "./route.ts";

interface Explanation {
  meaning: string;
  nextStep: string;
}

const nextStep = "{subject} Or try the cell with --rehearse.";

/** For a suite's `codes`. The block's subject is the answer's `nextStep`. */
export const routeCodes: Record<NotConfigured["code"], Explanation> = {
  route_not_configured: { meaning: "The config gives this route no address.", nextStep },
  credential_not_configured: { meaning: "The config names no key for this route.", nextStep },
  model_not_configured: { meaning: "The config names no model for this agent and route.", nextStep },
  region_not_configured: { meaning: "The config names no region for this route.", nextStep },
};

/** For a suite that starts a relay. The block's subject is the key's variable. */
export const credentialCodes: Record<"credential_malformed" | "credential_rejected", Explanation> = {
  credential_malformed: {
    meaning: "The value of {subject} has a line break, or another character that no HTTP header can carry.",
    nextStep: "Copy the key again, on one line.",
  },
  credential_rejected: {
    meaning: "The provider rejected the key.",
    nextStep: "Put a key that may use this model in {subject}, and check the route's auth.",
  },
};
