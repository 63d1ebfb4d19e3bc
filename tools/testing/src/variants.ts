import { expect } from "vitest";
import type { Cli, Finished } from "./cli.ts";
import type { VariantsPlan } from "./variants-suite.ts";

interface VariantsRun extends VariantsPlan {
  /** The built module whose default export is the suite. */
  suite: URL;
  config?: object;
  args?: string[];
  env?: Record<string, string>;
}

/** Tries a suite under many configs in one campaign, which costs far less than a run for each. */
export async function runVariants<Result extends { axes: Record<string, unknown> }>(
  cli: Cli,
  { suite, config = {}, args = [], env, ...plan }: VariantsRun,
): Promise<Finished & { results: Record<string, Result> }> {
  const source = [
    `import suite from ${JSON.stringify(suite)};`,
    `import { variantsSuite } from ${JSON.stringify(new URL("variants-suite.ts", import.meta.url))};`,
    `export default variantsSuite(suite, ${JSON.stringify(plan)});`,
  ];
  const files = [
    "--suite",
    cli.write("variants.mjs", source.join("\n")),
    "--config",
    cli.write("variants.json", config),
  ];
  const finished = await cli.run(["run", ...files, "--show-errors", ...args], env);
  expect(cli.campaigns(), finished.output).not.toEqual([]);
  // What the terminal says of a code that the suite does not explain.
  expect(finished.output).not.toMatch(/does not describe|Search the suite for this code/);
  const { results } = cli.json<{ results: Result[] }>("normalized-results.json");
  return { ...finished, results: Object.fromEntries(results.map((result) => [result.axes.variant, result])) };
}
