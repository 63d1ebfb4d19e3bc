import type { Scenario } from "../scenario.ts";

const REQUESTS = [
  { checkpoint: "unsigned_refused", credential: "none", expected: 401, code: "unsigned_request_not_refused" },
  { checkpoint: "tampered_refused", credential: "tampered", expected: 401, code: "tampered_request_not_refused" },
  { checkpoint: "signed_served", credential: "valid", expected: 200, code: "signed_request_not_served" },
] as const;

export const auth: Scenario = {
  checkpoints: REQUESTS.map(({ checkpoint }) => checkpoint),
  async run({ cell, driver }) {
    for (const { checkpoint, credential, expected, code } of REQUESTS) {
      await cell.checkpoint(checkpoint, async () => {
        const httpStatus = await driver.statusWith(credential);
        if (httpStatus !== expected) cell.fail(code, { httpStatus });
      });
    }
  },
};
