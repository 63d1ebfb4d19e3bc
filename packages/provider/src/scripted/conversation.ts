export interface ToolCall {
  name: string;
  /** A free-form tool, such as Codex's `exec`, takes its text as `{ input }`. */
  arguments: Record<string, unknown>;
}

export interface Message {
  role: "system" | "user" | "assistant" | "tool";
  text: string;
  toolCalls: ToolCall[];
}

/** All that a script sees, in one shape for every wire format. A real model would see the same. */
export interface Conversation {
  model: string;
  messages: Message[];
  /** The names of the offered tools. */
  tools: string[];
}

export type Reply =
  | (({ text: string } | { toolCalls: ToolCall[] }) & {
      /** The model that the reply names, when it is not the one asked for. */
      model?: string;
    })
  | { error: { status: number; message: string; code?: string; retryAfterSeconds?: number } };

/** Answers one call. `undefined` leaves it to `solveChallenge`. */
export type Script = (conversation: Conversation) => Reply | undefined | Promise<Reply | undefined>;
