import type { Config, PlannedCell } from "@seatrial/core";
import { neededBy } from "@seatrial/core/catalog";
import { findSecret } from "@seatrial/core/config";
import { findCommand } from "@seatrial/process";
import type { Diagnosis } from "./diagnosis.ts";

type Needy = Pick<PlannedCell, "requires">;

/** With `isSelected`, all that the cells lack is a problem. Without, only what the config itself names is. */
export function checkRequirements(cells: Needy[], config: Config, isSelected: boolean): Diagnosis[] {
  const lacking = (isConfigured: boolean): Diagnosis["status"] => (isSelected || isConfigured ? "problem" : "absent");

  const commands = neededBy(cells, "commands").map((name): Diagnosis => {
    const configured = config.commands[name];
    const found = findCommand(configured ?? name);
    if (found !== undefined) return { status: "ok", subject: name, text: found };
    if (configured !== undefined)
      return {
        status: "problem",
        subject: name,
        text: `${configured} is not an executable file. Correct commands.${name}.`,
      };
    const install = cells.find(({ requires }) => requires.commands?.includes(name))?.requires.install;
    return {
      status: lacking(false),
      subject: name,
      text: `not on PATH. ${install ? `Run \`${install}\`` : "Install it"}, or set commands.${name}.`,
    };
  });

  const secrets = neededBy(cells, "secrets").map((name): Diagnosis => {
    if (isSet(name, config)) return { status: "ok", subject: name, text: "is set" };
    const isConfigured = JSON.stringify(config).includes(`"${name}"`);
    return {
      status: lacking(isConfigured),
      subject: name,
      text: `not set. Set it in the environment, or in ${config.secretFile ?? "a secretFile"}.`,
    };
  });

  const settings = neededBy(cells, "settings");
  const unset: Diagnosis = {
    status: lacking(false),
    subject: "Settings",
    text: `Some cells are blocked until the config has ${settings.join(", ")}.`,
  };
  return [...commands, ...secrets, ...(isSelected && settings.length > 0 ? [unset] : [])];
}

function isSet(name: string, config: Config): boolean {
  try {
    return findSecret(name, config) !== undefined;
  } catch {
    // The secret file's own check says what is wrong with it.
    return false;
  }
}
