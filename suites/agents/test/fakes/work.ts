// What the fake agents share: a loop that asks the model and runs its shell commands, with a history in the home folder.
import { execSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

export interface Provider {
  baseURL: string;
  apiKey: string;
  model: string;
}

interface Item {
  type?: string;
  call_id?: string;
  arguments?: string;
}

export const historyFile = path.join(process.env.HOME ?? "", "history.json");

/** Gives whether the turn ended. Like the real ones, it retries any error and prints it. */
export async function converse(
  provider: Provider,
  prompt: string,
  onCommand: (run: () => void) => unknown,
): Promise<boolean> {
  const input: object[] = existsSync(historyFile) ? JSON.parse(readFileSync(historyFile, "utf8")) : [];
  input.push({ role: "user", content: prompt });
  for (let failures = 0; failures < 100;) {
    const output = await ask(provider, input).catch((error: Error) => console.error(error.message));
    if (output === undefined) {
      failures++;
      continue;
    }
    input.push(...output);
    writeFileSync(historyFile, JSON.stringify(input));
    const call = output.find(({ type }) => type === "function_call");
    if (call === undefined) return true;
    await onCommand(() => execSync(JSON.parse(call.arguments ?? "").cmd));
    input.push({ type: "function_call_output", call_id: call.call_id, output: "" });
  }
  return false;
}

async function ask({ baseURL, apiKey, model }: Provider, input: object[]): Promise<Item[]> {
  const response = await fetch(`${baseURL}/responses`, {
    method: "POST",
    headers: { authorization: `Bearer ${apiKey}` },
    body: JSON.stringify({ model, input, tools: [{ type: "function", name: "exec_command" }] }),
  });
  if (!response.ok) throw new Error(await response.text());
  return ((await response.json()) as { output: Item[] }).output;
}
