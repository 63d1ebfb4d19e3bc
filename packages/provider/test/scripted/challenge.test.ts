import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { createChallenge } from "@seatrial/oracle";
import { tempFolder } from "@seatrial/testing";
import { expect, test } from "vitest";
import { type Conversation, type Message, readChallenge, solveChallenge } from "../../src/index.ts";

const [task, followUp] = createChallenge().turns;
const say = (text: string, role: Message["role"] = "user"): Message => ({ role, text, toolCalls: [] });
const conversation = (...messages: Message[]): Conversation => ({ model: "m", tools: ["Read", "Bash"], messages });

function pathWithOnly(programs: string[]): string {
  const folder = tempFolder();
  for (const name of programs) {
    const found = process.env.PATH?.split(path.delimiter).find((entry) => existsSync(path.join(entry, name)));
    if (found) symlinkSync(path.join(found, name), path.join(folder, name));
  }
  return folder;
}

test.each([
  ["Node", ["node"]],
  ["POSIX tools", ["base64", "od", "awk", "sha256sum", "shasum"]],
])("the commands satisfy the oracle with %s alone", (_name, programs) => {
  const cwd = tempFolder();
  const env = { PATH: pathWithOnly(programs) };
  const history: Message[] = [];
  for (const turn of [task, followUp]) {
    history.push(say(turn.prompt));
    const command = readChallenge(conversation(...history))?.command ?? "false";
    execFileSync("/bin/sh", ["-c", command], { cwd, env, stdio: "ignore" });
    expect(turn.verify(readFileSync(path.join(cwd, turn.fileName))).problems).toEqual([]);
  }
});

test("the follow-up cannot be done without the history", () => {
  expect(solveChallenge(conversation(say(followUp.prompt)))).toEqual({ text: "hello" });
});

test("a follow-up wins over a task that is quoted below it", () => {
  expect(readChallenge(conversation(say(`${followUp.prompt}\n> ${task.prompt}`)))?.nonce).toBe(followUp.nonce);
});

test("a side call that quotes the task and offers no shell gets text", () => {
  expect(solveChallenge({ ...conversation(say(task.prompt)), tools: [] })).toEqual({ text: "hello" });
});

test("each turn's command is called once", () => {
  const reply = solveChallenge(conversation(say(task.prompt)));
  const called: Message = { role: "assistant", text: "", toolCalls: "toolCalls" in reply ? reply.toolCalls : [] };
  const history = [say(task.prompt), called, say("", "tool")];
  expect(solveChallenge(conversation(...history))).toHaveProperty("text");
  expect(solveChallenge(conversation(...history, say(followUp.prompt)))).toHaveProperty("toolCalls");
});
