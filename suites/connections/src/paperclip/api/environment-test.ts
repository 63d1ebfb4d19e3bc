import type { HttpClient } from "@seatrial/core";
import { z } from "zod";
import type { Environment, Lack } from "../../journey/platform-api.ts";
import { adapterOf } from "../catalog.ts";
import { readBuild } from "./capabilities.ts";

const TIMEOUT_MS = 60_000;
const MISSING_CLI = /_(command_unresolvable|cli_not_found)$/;

export const testResult = z.object({
  status: z.string(),
  checks: z.array(z.object({ code: z.string(), level: z.string() })),
});

export function lacksCli({ checks }: z.infer<typeof testResult>): boolean {
  return checks.some(({ code, level }) => level === "error" && MISSING_CLI.test(code));
}

/** Runs Paperclip's environment test with no connection, in a way in which it calls no model. */
export async function findMissingCli(
  http: HttpClient,
  company: string,
  environment: Environment,
  agent: string,
): Promise<Lack | undefined> {
  // A remote test rents a machine, and another build's test might spend on the server's own key.
  if (environment.kind !== "local" || (await readBuild(http)).hasRouting) return undefined;
  // The release looks for the command, and skips its call to the model: OpenCode's test when it has no model, the
  // others' when the working folder is no absolute path.
  const adapterConfig = agent === "opencode" ? {} : { engine: "cli", cwd: "none" };
  const reply = await http.request(
    `${company}/adapters/${adapterOf({ agent, generation: "legacy" })}/test-environment`,
    {
      json: { adapterConfig, environmentId: environment.id },
      timeoutMs: TIMEOUT_MS,
      accept: "any",
    },
  );
  // Whatever else is wrong shows in the wizard's own test.
  return reply.status === 200 && lacksCli(reply.json(testResult))
    ? { code: "agent_cli_missing", subject: agent }
    : undefined;
}
