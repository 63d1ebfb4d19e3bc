import { defineConfig } from "vitest/config";

const real = process.env.SEATRIAL_REAL !== undefined;
const realTests = "**/*.real.test.ts";

export default defineConfig({
  test: {
    root: import.meta.dirname,
    include: [real ? realTests : "**/*.test.ts"],
    exclude: ["**/node_modules/**", ".*/**", "release/**", "**/*.install.test.ts", ...(real ? [] : [realTests])],
    // Built packages load as they do for users, not through Vite.
    server: { deps: { external: [/\/dist\//] } },
    // Tests start real processes and browsers. These limits only catch a hang.
    testTimeout: real ? 600_000 : 120_000,
    hookTimeout: real ? 600_000 : 120_000,
    maxWorkers: real ? 1 : "100%",
  },
});
