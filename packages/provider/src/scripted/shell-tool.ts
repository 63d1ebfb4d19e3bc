import type { Conversation, ToolCall } from "./conversation.ts";

export interface ShellTool {
  name: string;
  call(command: string): ToolCall;
}

const description = "Run a command";

const argumentsByTool: Record<string, (command: string) => ToolCall["arguments"]> = {
  Bash: (command) => ({ command, description }),
  bash: (command) => ({ command, description }),
  run_shell_command: (command) => ({ command, description }),
  shell: (command) => ({ command }),
  shell_command: (command) => ({ command }),
  exec_command: (cmd) => ({ cmd }),
  // Codex's code mode: the tool takes JavaScript, which calls the other tools.
  exec: (cmd) => ({ input: `text(await tools.exec_command(${JSON.stringify({ cmd })}));` }),
};

/** The offered tool that runs a shell command. Side calls, such as for a title, mostly offer none. */
export function findShellTool({ tools }: Conversation): ShellTool | undefined {
  const known = Object.entries(argumentsByTool).find(([name]) => tools.includes(name));
  if (known === undefined) return undefined;
  const [name, argumentsFor] = known;
  return { name, call: (command) => ({ name, arguments: argumentsFor(command) }) };
}
