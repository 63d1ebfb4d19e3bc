import { createRequire } from "node:module";
import { Command } from "commander";
import { defineCampaignCommands } from "./usage/campaign.ts";
import { defineEvidenceCommands } from "./usage/evidence.ts";
import { examples, type Invocation } from "./usage/invocation.ts";
import { defineRedactionCommands } from "./usage/redaction.ts";
import { defineSetupCommands } from "./usage/setup.ts";

/** Files in `usage/` declare options and help, and load their command from `commands/` only when it is called. */
export function createProgram(invocation: Invocation): Command {
  const manifest: { version: string; description: string } = createRequire(import.meta.url)("../package.json");
  const program = new Command("seatrial")
    .description(`${manifest.description}.`)
    .version(manifest.version)
    .exitOverride()
    .addHelpText("after", examples({ "Try it: a free rehearsal in a real browser": "seatrial run" }));
  defineCampaignCommands(program, invocation);
  defineEvidenceCommands(program, invocation);
  defineRedactionCommands(program, invocation);
  defineSetupCommands(program, invocation);
  return program;
}
