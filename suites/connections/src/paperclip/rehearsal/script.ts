import { type ChallengeStep, type Conversation, findShellTool, type Reply, readChallenge } from "@seatrial/provider";

/** Does the challenge and hands the file to Paperclip, as its instructions to an agent ask. */
export function deliverToPaperclip(conversation: Conversation): Reply | undefined {
  const step = readChallenge(conversation);
  const shell = findShellTool(conversation);
  if (step === undefined || shell === undefined) return undefined;
  const [register, finish] = ["register_deliverable", "paperclip_finish"].map((name) =>
    conversation.tools.find((tool) => tool.endsWith(name)),
  );
  const { command, fileName, results } = step;

  if (register === undefined || finish === undefined) {
    return results.length === 0 ? { toolCalls: [shell.call(`${command} && ${upload(fileName)}`)] } : undefined;
  }
  // The native runner gives the shell no API address. It offers tools instead.
  switch (results.length) {
    case 0:
      return { toolCalls: [shell.call(`${command} && node -p '${measure(fileName)}'`)] };
    case 1:
      return { toolCalls: [{ name: register, arguments: deliverable(step) }] };
    case 2:
      return { toolCalls: [{ name: finish, arguments: completion(step, conversation) }] };
    default:
      return undefined;
  }
}

function upload(fileName: string): string {
  const curl =
    'curl -fsS -o /dev/null -H "Authorization: Bearer $PAPERCLIP_API_KEY" -H "X-Paperclip-Run-Id: $PAPERCLIP_RUN_ID"';
  const done = JSON.stringify({ status: "done", comment: `I attached ${fileName}.` });
  return [
    `${curl} -F "file=@${fileName};type=application/json"`,
    '"$PAPERCLIP_API_URL/api/companies/$PAPERCLIP_COMPANY_ID/issues/$PAPERCLIP_TASK_ID/attachments"',
    `&& ${curl} -X PATCH -H "Content-Type: application/json" -d '${done}'`,
    '"$PAPERCLIP_API_URL/api/issues/$PAPERCLIP_TASK_ID"',
  ].join(" ");
}

function measure(fileName: string): string {
  return `const bytes = fs.readFileSync("${fileName}"); bytes.length + " bytes, " + crypto.hash("sha256", bytes)`;
}

function deliverable({ fileName, nonce, results }: ChallengeStep): Record<string, unknown> {
  const [, size, sha256] = /(\d+) bytes, (\w{64})/.exec(results[0] ?? "") ?? [];
  const file = { filename: fileName, contentRef: fileName, contentType: "application/json", title: fileName };
  return { ...file, byteSize: Number(size), sha256, idempotencyKey: nonce };
}

function completion({ fileName, results }: ChallengeStep, { messages }: Conversation): Record<string, unknown> {
  const prompt = messages.findLast(({ role, text }) => role === "user" && text.includes('"completionContract"'));
  const contract = /"revision":"([^"]+)","criteria":(.*?)"constraints"/s.exec(prompt?.text ?? "");
  const ref = `deliverable:${/"entityRefs\W+([\w-]{36})/.exec(results[1] ?? "")?.[1]}`;
  const criteria = [...(contract?.[2] ?? "").matchAll(/"id":"([^"]+)"/g)].map(([, criterionId]) => ({
    criterionId,
    status: "satisfied",
    evidenceRefs: [ref],
  }));
  return {
    reportedWorkDisposition: "done",
    summary: `I attached ${fileName}.`,
    completionClaim: { contractRevision: contract?.[1], objectiveSatisfied: true, criteria, remainingWork: [] },
    evidence: [{ ref }],
    verification: [],
  };
}
