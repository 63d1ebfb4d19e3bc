import { randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { launch, type OwnedProcess } from "@seatrial/process";
import type { Message, ToolCall } from "@seatrial/provider";
import { type Actor, sessionScript } from "../../src/index.ts";
import { type Fault, faultOf } from "./faults.ts";

export interface WireEvent {
  sequence: number;
  [field: string]: unknown;
}

interface Action {
  id: string;
  state: string;
  answer(option: string): void;
  [field: string]: unknown;
}

/** An agent loop around the scripted model, whose tools really run in the workspace's folder. */
export class Session extends EventEmitter {
  readonly id: string = `session-${randomUUID()}`;
  readonly events: WireEvent[] = [];
  readonly actions: Action[] = [];
  readonly owner: Actor;
  isClosed = false;
  readonly #fault: Fault;
  readonly #folders: { workspace: string; processes: string };
  readonly #processes: OwnedProcess[] = [];
  #messages: Message[] = [];
  #turnId = "";
  #cancelled = Promise.withResolvers<"cancelled">();

  constructor(owner: Actor, folders: { workspace: string; processes: string }) {
    super();
    this.owner = owner;
    this.#fault = faultOf(owner.tenantId);
    this.#folders = folders;
  }

  prompt(text: string): string {
    this.#turnId = `turn-${randomUUID()}`;
    this.#cancelled = Promise.withResolvers();
    if (this.#fault === "forgets") this.#messages = [];
    this.#messages.push({ role: "user", text, toolCalls: [] });
    this.#add("turn.started");
    if (this.#fault === "foreign-event") this.#add("turn.noted", {}, { session_id: "another" });
    if (this.#fault === "recalls-by-tool") this.#add("item.tool_call.updated", { name: "read_file" });
    void this.#work().then(
      (ending) => this.#end(ending),
      () => this.#end("failed"),
    );
    return this.#turnId;
  }

  cancel(): void {
    this.#cancelled.resolve("cancelled");
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all(this.#processes.map((child) => child.close()));
  }

  #add(type: string, data: object = {}, more: object = {}): void {
    const place = { sequence: this.events.length + 1, session_id: this.id, turn_id: this.#turnId };
    this.events.push({ ...place, type, terminal: false, data, ...more });
    this.emit("event");
  }

  #end(ending: string): void {
    const type = this.#fault === "completes-when-cancelled" ? "turn.completed" : `turn.${ending}`;
    this.#add(type, {}, { terminal: true });
    if (this.#fault === "doubles-terminal") this.#add(type, {}, { terminal: true });
  }

  async #work(): Promise<string> {
    if (this.#fault === "fails-turn" || this.#fault === "never-asks") {
      return this.#fault === "fails-turn" ? "failed" : "completed";
    }
    if (this.#fault === "stalls") return this.#cancelled.promise;
    while (!this.isClosed) {
      const reply = await sessionScript({ model: "double", messages: this.#messages, tools: [] });
      if (reply === undefined || "error" in reply) return "failed";
      if ("text" in reply) {
        for (const text of reply.text.match(/.{1,5}/g) ?? []) this.#add("item.output_text.delta", { text });
        break;
      }
      const [call] = reply.toolCalls as [ToolCall];
      this.#add("item.tool_call.updated", { name: call.name, status: "in_progress" });
      const status = await (call.name === "run_shell_command" ? this.#useShell(call) : this.#useFile(call));
      if (status === "cancelled") return status;
      const isRecorded = this.#fault !== "unrecorded-read" || call.name !== "read_file";
      if (isRecorded) this.#add("item.tool_call.updated", { name: call.name, status });
      this.#messages.push(
        { role: "assistant", text: "", toolCalls: [call] },
        { role: "tool", text: status, toolCalls: [] },
      );
    }
    return "completed";
  }

  async #useFile({ name, arguments: input }: ToolCall): Promise<string> {
    if (this.#fault === "asks-for-other-file") await this.#ask(name, { ...input, file_path: "other.txt" });
    const file = path.join(this.#folders.workspace, String(input.file_path));
    if (name === "write_file") writeFileSync(file, `${input.content}${this.#fault === "adds-line-break" ? "\n" : ""}`);
    const text = readFileSync(file, "utf8");
    if (name === "edit") writeFileSync(file, text.replace(String(input.old_string), String(input.new_string)));
    return "completed";
  }

  async #useShell({ name, arguments: input }: ToolCall): Promise<string> {
    const fault = this.#fault;
    const command = String(input.command);
    if (fault === "acts-early") await this.#run(command);
    const shown = {
      command: fault === "other-command" ? `${command}; true` : command,
      is_background: fault === "in-background",
    };
    const decision = await this.#ask(name, shown);
    if (fault === "asks-twice") await this.#ask(name, shown);
    if (decision === "deny" && fault !== "acts-when-denied") return "failed";
    if (fault === "loses-effect") return "completed";
    if (fault === "cancels-itself") return "cancelled";
    if (fault === "never-starts") return this.#cancelled.promise;
    if (fault === "doubles-effect") await this.#run(command);

    const outcome = await Promise.race([this.#run(command), this.#cancelled.promise]);
    if (outcome === "cancelled" && fault !== "keeps-running") await this.#processes.at(-1)?.close();
    if (outcome === "cancelled" && fault === "replays-after-cancel") await this.#run(command.split(";")[0] ?? "");
    // What the command's own end would leave, without the two minutes that it takes.
    if (fault === "lets-command-finish") await this.#run(command.replace(/^.*?; /, "").replace("sleep 0.2", ":"));
    return outcome;
  }

  async #run(command: string): Promise<"completed"> {
    const { workspace: cwd, processes: stateDir } = this.#folders;
    const child = await launch({ command: "sh", args: ["-c", command], cwd, stateDir });
    this.#processes.push(child);
    await child.exited;
    return "completed";
  }

  #ask(toolName: string, input: object): Promise<string> {
    const { promise, resolve } = Promise.withResolvers<string>();
    const action: Action = {
      id: `action-${randomUUID()}`,
      kind: "permission",
      state: "requested",
      turn_id: this.#turnId,
      tool_name: toolName,
      options: [{ id: "allow" }, { id: "deny" }],
      input_preview: { text: JSON.stringify({ toolName, input }), truncated: this.#fault === "cut-preview" },
      input_revision: 3,
      policy_revision: "policy-1",
      answer(option) {
        action.state = "decided";
        resolve(option);
      },
    };
    this.actions.push(action);
    this.#add("action.requested", { id: action.id });
    return promise;
  }
}
