// Codex's code mode lists its tools in an input item and calls free-form ones. aimock knows only function tools, so
// such a request is turned into one with function tools, and the reply is turned back.

interface Item {
  type?: string;
  name?: string;
  tools?: Item[];
  input?: string;
  arguments?: string;
  output?: string | { text?: string }[];
}

export interface ResponsesRequest {
  input?: string | Item[];
  tools?: Item[];
  stream?: boolean;
}

export interface ResponsesReply {
  output: Item[];
}

export function usesCodeMode(request: ResponsesRequest): boolean {
  return offeredTools(request).some(({ type, name }) => type === "custom" && name === "exec");
}

export function withFunctionTools(request: ResponsesRequest): ResponsesRequest {
  const tools = offeredTools(request).flatMap(({ name }) => (name === undefined ? [] : { type: "function", name }));
  const input = inputItems(request).filter(({ type }) => type !== "additional_tools");
  return { ...request, tools, input: typeof request.input === "string" ? request.input : input.map(toFunctionItem) };
}

/** The fewest events that Codex accepts for a finished reply. */
export function toCodeModeEvents(reply: ResponsesReply, request: ResponsesRequest): string {
  const freeForm = offeredTools(request).filter(({ type }) => type === "custom");
  const output = reply.output.map((item) =>
    freeForm.some(({ name }) => name === item.name) ? toCustomCall(item) : item,
  );
  const events = [
    { type: "response.created", response: { ...reply, status: "in_progress", output: [], usage: null } },
    ...output.map((item, index) => ({ type: "response.output_item.done", output_index: index, item })),
    { type: "response.completed", response: { ...reply, output } },
  ];
  return events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join("");
}

function offeredTools(request: ResponsesRequest): Item[] {
  const additional = inputItems(request).flatMap((item) => (item.type === "additional_tools" && item.tools) || []);
  return [...(request.tools ?? []), ...additional].flatMap(
    (toolOrNamespace) => toolOrNamespace.tools ?? toolOrNamespace,
  );
}

function inputItems({ input }: ResponsesRequest): Item[] {
  return Array.isArray(input) ? input : [];
}

function toFunctionItem(item: Item): Item {
  if (item.type === "custom_tool_call") {
    return { ...item, type: "function_call", arguments: JSON.stringify({ input: item.input }) };
  }
  return item.type === "custom_tool_call_output" ? { ...item, type: "function_call_output" } : item;
}

function toCustomCall({ arguments: json = "{}", ...call }: Item): Item {
  return { ...call, type: "custom_tool_call", input: JSON.parse(json).input };
}
