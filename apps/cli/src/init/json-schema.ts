import { configSchema } from "@seatrial/core/config";
import { loadCatalog } from "@seatrial/runner/suites";
import { z } from "zod";
import { installation } from "../installation.ts";

/** The config's JSON Schema, with the options of every built-in suite. */
export async function configJsonSchema(): Promise<object> {
  const { suites } = await loadCatalog({ suites: [], builtIns: "every", rehearsal: false }, installation);
  const target = configSchema.shape.target.unwrap().optional();
  const options = suites.map(({ suite }) => {
    const own = suite.options instanceof z.ZodObject ? suite.options.shape : {};
    return [suite.id, z.strictObject({ ...own, target }).optional()];
  });
  const whole = configSchema.extend({ suites: z.looseObject(Object.fromEntries(options)).optional() });
  const schema = z.toJSONSchema(whole, { io: "input", target: "draft-7", unrepresentable: "any" });
  return { ...schema, allowComments: true, allowTrailingCommas: true };
}
