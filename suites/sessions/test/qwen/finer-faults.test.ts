import { expect, test } from "vitest";
import qwen from "../../src/qwen.ts";
import { codesOf, KEY_NAME, managedProject } from "../helpers.ts";
import { actorsWith, type Fault, FINER_FAULTS, SLOW_FAULTS } from "../managed-double/faults.ts";

const faults = Object.entries(FINER_FAULTS);

test("each of the journey's other checks can fail", async () => {
  const { cli, double } = await managedProject();
  const cases = Object.fromEntries(
    faults.map(([fault, [scenario]]) => {
      const timeoutSeconds = SLOW_FAULTS.includes(fault) ? 8 : 60;
      return [fault, { scenario, managed: { actors: actorsWith(fault as Fault), timeoutSeconds } }];
    }),
  );
  // The built suite with a cell for each fault, so that they all share one run.
  cli.write(
    "faults.mjs",
    `import qwen from ${JSON.stringify(new URL("../../dist/qwen.js", import.meta.url))};
    const cases = ${JSON.stringify(cases)};
    const axesOf = ({ fault }) => ({ server: "managed", scenario: cases[fault].scenario });
    export default {
      id: "faults",
      options: qwen.options,
      fixtures: qwen.fixtures,
      matrix: { fault: Object.keys(cases).reverse() },
      concurrency: 10,
      checkpoints: (axes) => qwen.checkpoints(axesOf(axes)),
      run: (cell) => qwen.run({ ...cell, axes: axesOf(cell.axes), options: { managed: cases[cell.axes.fault].managed } }),
    };`,
  );
  const target = { mode: "attach", baseURL: double.baseURL };
  cli.write("faults.json", { target, suites: { faults: { managed: { actors: actorsWith("sound") } } } });

  await cli.run(["run", "--suite", "./faults.mjs", "--config", "faults.json"], { [KEY_NAME]: double.signingKey });
  expect(codesOf(cli)).toEqual(Object.fromEntries(faults.map(([fault, [, code]]) => [`faults/${fault}`, code])));
  expect(double.openSessions()).toEqual([]);
  expect(Object.keys(qwen.codes ?? {})).toEqual(expect.arrayContaining(faults.map(([, [, code]]) => code)));
});
