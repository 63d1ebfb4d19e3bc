import type { Conversation, Reply } from "./conversation.ts";
import { findShellTool } from "./shell-tool.ts";

export interface ChallengeStep {
  turn: "task" | "followUp";
  fileName: string;
  nonce: string;
  /** Writes the file in the working directory. It has no command substitution, which some agents refuse. */
  command: string;
  /** What tools have returned since this turn's command was called. Empty until it has run. */
  results: string[];
}

interface Work {
  turn: ChallengeStep["turn"];
  input: string;
  nonce: string;
  fileName: string;
}

const inputPattern = /input is this base64 text: ([A-Za-z0-9]+)/;
const requestPattern = /writes the file ([\w.-]+) in your working.{1,300}?nonce, the string (\w+); (count|min),/gs;

/** The default script: it does the oracle's challenge with one shell command, and answers anything else with text. */
export function solveChallenge(conversation: Conversation): Reply {
  const step = readChallenge(conversation);
  const shell = findShellTool(conversation);
  if (step === undefined || shell === undefined) return { text: "hello" };
  if (step.results.length > 0) return { text: `I ran the command for ${step.fileName}.` };
  return { toolCalls: [shell.call(step.command)] };
}

/** The newest turn of the oracle's challenge that the user asked for, unless the conversation lacks its input. */
export function readChallenge({ messages }: Conversation): ChallengeStep | undefined {
  const input = messages.map(({ text }) => inputPattern.exec(text)?.[1]).findLast((found) => found !== undefined);
  const requests = messages
    .filter(({ role }) => role === "user")
    .flatMap(({ text }) => [...text.matchAll(requestPattern)]);
  // A platform may quote the task again below the follow-up.
  const request = requests.findLast((found) => found[3] === "min") ?? requests.at(-1);
  if (input === undefined || request === undefined) return undefined;

  const [, fileName = "", nonce = "", firstKey] = request;
  const work: Work = { turn: firstKey === "min" ? "followUp" : "task", input, nonce, fileName };
  const calledAt = messages.findIndex(({ toolCalls }) => JSON.stringify(toolCalls).includes(nonce));
  const sinceCall = calledAt === -1 ? [] : messages.slice(calledAt);
  const results = sinceCall.filter(({ role }) => role === "tool").map(({ text }) => text);
  return { turn: work.turn, fileName, nonce, command: `{ ${withNode(work)} || ${withPosixTools(work)}; }`, results };
}

function withNode({ turn, input, nonce, fileName }: Work): string {
  const fields = turn === "task" ? "count: bytes.length" : "min: Math.min(...bytes), max: Math.max(...bytes)";
  const program = [
    `const nonce = "${nonce}", bytes = Buffer.from("${input}", "base64");`,
    "const sum = bytes.reduce((total, byte) => total + byte, 0);",
    `const sha256 = crypto.createHash("sha256").update(bytes)${turn === "task" ? "" : ".update(nonce)"}.digest("hex");`,
    `fs.writeFileSync("${fileName}", JSON.stringify({ nonce, ${fields}, sum, sha256 }));`,
  ];
  return `node -e '${program.join(" ")}'`;
}

function withPosixTools({ turn, input, nonce, fileName }: Work): string {
  const decode = `printf %s ${input} | base64 -d`;
  const hashed = turn === "task" ? decode : `{ ${decode}; printf %s ${nonce}; }`;
  const keys = turn === "task" ? ["count", "sum"] : ["min", "max", "sum"];
  const format = `{"nonce":"${nonce}",${keys.map((key) => `"${key}":%d`).join(",")},"sha256":"%s"}`;
  const program = [
    "BEGIN { min = 255 } length($1) == 64 { hash = $1; next }",
    "{ for (i = 1; i <= NF; i++) { count++; sum += $i; if ($i < min) min = $i; if ($i > max) max = $i } }",
    `END { printf ${JSON.stringify(format)}, ${keys.join(", ")}, hash }`,
  ];
  const numbersThenHash = `{ ${decode} | od -An -v -tu1; ${hashed} | { sha256sum || shasum -a 256; }; }`;
  return `${numbersThenHash} | awk '${program.join(" ")}' > ${fileName}`;
}
