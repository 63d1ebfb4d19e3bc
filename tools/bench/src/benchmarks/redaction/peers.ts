import { lintSource } from "@secretlint/core";
import { creator as patternRule } from "@secretlint/secretlint-rule-pattern";
import { creator as recommendedRules } from "@secretlint/secretlint-rule-preset-recommend";

/** The fastest simple way: one alternation of the raw values. */
export function regExpMasker(secrets: readonly string[]): (text: string) => string {
  const expression = new RegExp(secrets.map(RegExp.escape).join("|"), "g");
  return (text) => text.replace(expression, "[REDACTED]");
}

/** Its recommended preset, with the values as patterns. It only finds, and is not charged for rewriting. */
export async function secretlintFindings(secrets: readonly string[], content: string): Promise<number> {
  const patterns = [{ name: "registered", patterns: secrets.map((secret) => `/${RegExp.escape(secret)}/`) }];
  const rules = [
    { id: recommendedRules.meta.id, rule: recommendedRules },
    { id: patternRule.meta.id, rule: patternRule, options: { patterns } },
  ];
  const source = { content, filePath: "build.log", contentType: "text" } as const;
  return (await lintSource({ source, options: { config: { rules }, noPhysicFilePath: true } })).messages.length;
}
