import type { Connection, Run } from "../records.ts";
import { complete, type Message, ModelError, SHELL_TOOL, type Tokens } from "./model.ts";
import { runShell } from "./shell.ts";

const MAX_STEPS = 8;
const SYSTEM: Message = {
  role: "system",
  content:
    "You are Skipper, an agent with a shell. Each file that you leave in your working directory is attached to the task.",
};

export interface Setting {
  connection: Connection;
  model: string;
  workspace: string;
}

/** Calls the model, and runs its commands, until it answers in words. Gives the longer conversation. */
export async function converse(
  run: Run,
  history: Message[],
  { connection, model, workspace }: Setting,
): Promise<Message[]> {
  const { signal } = run.stop;
  const messages: Message[] = [...history, { role: "user", content: run.prompt }];
  for (let step = 0; step < MAX_STEPS; step++) {
    const request = { model, messages: [SYSTEM, ...messages], tools: [SHELL_TOOL] };
    const { message, usage } = await complete(connection, request, signal);
    addUsage(run.usage, usage);
    messages.push(message);
    if (!message.tool_calls?.length) {
      run.answer = String(message.content ?? "");
      return messages;
    }
    for (const call of message.tool_calls) {
      const command = String(JSON.parse(call.function.arguments).command);
      const { exitCode, output } = await runShell(command, workspace, signal);
      run.log.push({ type: "tool_call", command, exitCode, output });
      messages.push({ role: "tool", tool_call_id: call.id, content: `Exit code ${exitCode}\n${output}` });
    }
  }
  throw new ModelError("too_many_steps", `The model was still calling tools after ${MAX_STEPS} steps.`);
}

function addUsage(total: Tokens, more: Tokens): void {
  for (const field of ["inputTokens", "outputTokens", "costCents"] as const) {
    if (typeof more[field] === "number") total[field] = (total[field] ?? 0) + more[field];
  }
}
