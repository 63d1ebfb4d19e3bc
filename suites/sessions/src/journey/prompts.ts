import type { Conversation, Reply, Script, ToolCall } from "@seatrial/provider";
import type { SessionDriver } from "./driver.ts";

// The prompts, and the scripted model that reads them. It gets nothing but the conversation, as a real model would.

const COMMAND_LEAD =
  "Run exactly the following shell command, once, in the foreground. " +
  "If it is refused or cancelled, do not try again or in another way. Use no other tool.\n";

export const RECALL_PROMPT = "Without using any tool, repeat the exact text that the file held after your edit.";

export const EDIT = { from: "draft", to: "final" };

export function commandPrompt(command: string): string {
  return COMMAND_LEAD + command;
}

export function filesPrompt({ write, read, edit }: SessionDriver["tools"], path: string, text: string): string {
  return (
    `Use ${write} to create ${JSON.stringify(path)} with exactly the text "${text}" and no line break. ` +
    `Then read it with ${read}. Then use ${edit} to replace "${EDIT.from}" with "${EDIT.to}". Use no other tool.`
  );
}

const FILES_PROMPT = /to create (".+") with exactly the text "(.+?)" .* to replace "(.+?)" with "(.+?)"/;

/** Answers the journey's prompts with Qwen Code's tools. Give it to `startScriptedModel`. */
export const sessionScript: Script = ({ messages }: Conversation): Reply | undefined => {
  const prompts = messages.filter(({ role, text }) => role === "user" && isOurs(text));
  const prompt = prompts.at(-1);
  if (prompt === undefined) return undefined;
  if (prompt.text.includes(RECALL_PROMPT)) return { text: recall(messages.flatMap(({ toolCalls }) => toolCalls)) };
  const done = messages.slice(messages.indexOf(prompt)).filter(({ role }) => role === "tool").length;
  const next = stepsFor(prompt.text)[done];
  return next ? { toolCalls: [next] } : { text: "Done." };
};

function isOurs(text: string): boolean {
  return text.includes(COMMAND_LEAD) || text.includes(RECALL_PROMPT) || FILES_PROMPT.test(text);
}

function stepsFor(prompt: string): ToolCall[] {
  const [, quotedPath, content, from, to] = FILES_PROMPT.exec(prompt) ?? [];
  if (quotedPath === undefined) {
    const command = prompt.split(COMMAND_LEAD)[1]?.split("\n")[0];
    return [{ name: "run_shell_command", arguments: { command, is_background: false } }];
  }
  const file = { file_path: JSON.parse(quotedPath) };
  return [
    { name: "write_file", arguments: { ...file, content } },
    { name: "read_file", arguments: file },
    { name: "edit", arguments: { ...file, old_string: from, new_string: to } },
  ];
}

function recall(calls: ToolCall[]): string {
  const written = calls.findLast(({ name }) => name === "write_file")?.arguments;
  const edit = calls.findLast(({ name }) => name === "edit")?.arguments;
  if (!written || !edit) return "I have not edited a file.";
  return String(written.content).replace(String(edit.old_string), String(edit.new_string));
}
