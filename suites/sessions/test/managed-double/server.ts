import { randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import path from "node:path";
import { text } from "node:stream/consumers";
import { fakeSecret, startHttpServer, tempFolder } from "@seatrial/testing";
import { onTestFinished } from "vitest";
import type { Actor } from "../../src/index.ts";
import { signedHeaders } from "../../src/qwen/managed/signing.ts";
import { type Fault, faultOf } from "./faults.ts";
import { Session } from "./session.ts";

/** Small, so that the driver has to turn pages. */
const PAGE_SIZE = 7;
const SESSIONS = "/v1/agents/sessions";
const WORKSPACES = "/api/agent/web-shell/v1/workspaces";

interface Body {
  workspaceId: string;
  path: string;
  workspace: { workspace_id: string };
  type: string;
  input: { text: string }[];
  option_id: string;
  input_revision: unknown;
}

interface Call {
  request: IncomingMessage;
  response: ServerResponse;
  url: URL;
  actor: Actor;
  fault: Fault;
  body: Body;
}

type Answer = [status: number, body?: object] | undefined;

/** Qwen's managed server, as far as its documented protocol goes. */
export class ManagedDouble {
  readonly signingKey: string = fakeSecret();
  readonly sessions = new Map<string, Session>();
  baseURL = "";
  /** While it is true, a session is made and its create gets no reply. */
  swallowsCreates = false;
  readonly #folder = tempFolder();
  readonly #workspaces = new Map<string, Actor>();
  readonly #replies = new Map<string, object>();
  readonly #operations = new Map<string, string>();
  readonly #lockedTenants = new Set<string>();

  static async start(): Promise<ManagedDouble> {
    const double = new ManagedDouble();
    double.baseURL = await startHttpServer(async (request, response) => {
      const answer = await double.#serve(request, response);
      if (answer) response.writeHead(answer[0]).end(JSON.stringify(answer[1] ?? {}));
    });
    onTestFinished(async () => {
      await Promise.all([...double.sessions.values()].map((session) => session.close()));
    });
    return double;
  }

  openSessions(): Session[] {
    return [...this.sessions.values()].filter((session) => !session.isClosed);
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<Answer> {
    const { method = "", url: target = "" } = request;
    const headers = request.headers as Record<string, string | undefined>;
    const body = await text(request);
    const actor = { tenantId: headers["x-qwen-tenant-id"] ?? "", actorId: headers["x-qwen-actor-id"] ?? "" };
    const fault = faultOf(actor.tenantId);
    const unixSeconds = Number(headers["x-qwen-signature-timestamp"]);
    const idempotencyKey = headers["idempotency-key"];
    const expected = signedHeaders({ method, target, body, actor, unixSeconds, idempotencyKey }, this.signingKey);
    const signature = headers["x-qwen-signature"];
    const isValid = signature === expected["x-qwen-signature"] && Math.abs(Date.now() / 1000 - unixSeconds) < 300;
    if (!isValid && fault === "locks-out") this.#lockedTenants.add(actor.tenantId);
    if (this.#lockedTenants.has(actor.tenantId)) return [401];
    if (!isValid && fault !== (signature ? "accepts-tampered" : "accepts-unsigned")) return [401];
    if (method === "POST" && target.startsWith(SESSIONS) && !idempotencyKey) return [400];
    const url = new URL(target, this.baseURL);
    return this.#route({ request, response, url, actor, fault, body: JSON.parse(body || "{}") });
  }

  async #route(call: Call): Promise<Answer> {
    const { pathname } = call.url;
    if (pathname.startsWith(WORKSPACES)) return this.#workspaceRoute(call);
    if (pathname === SESSIONS) return this.#create(call);
    const [kind, id = "", ...rest] = pathname.split("/").slice(3);
    if (kind === "files" || kind === "shell") return [200, { id: kind }];
    if (kind === "workspaces") return refusal(call, this.#workspaces.get(id)) ?? [200, { id }];
    const session = this.sessions.get(id);
    if (session === undefined) return [404];
    if (rest[2] === "responses") return this.#decide(call, session, rest[1]);
    const isColleague = session.owner.tenantId === call.actor.tenantId;
    const isShown = call.fault === (isColleague ? "shows-other-actor" : "shows-other-tenant");
    return (isShown ? undefined : refusal(call, session.owner)) ?? this.#sessionRoute(call, session, rest);
  }

  #workspaceRoute(call: Call): Answer {
    const { url, body, fault } = call;
    if (url.pathname.endsWith("/create")) {
      const workspaceId = `workspace-${randomUUID()}`;
      mkdirSync(path.join(this.#folder, workspaceId));
      this.#workspaces.set(workspaceId, call.actor);
      return [200, { workspaceId }];
    }
    const refused = refusal(call, this.#workspaces.get(body.workspaceId));
    if (refused) return refused;
    const folder = path.join(this.#folder, body.workspaceId);
    if (url.pathname.endsWith("/read")) {
      const padding = fault === "oversized-reply" ? " ".repeat(2 ** 20) : "";
      return [200, { text: readFileSync(path.join(folder, body.path), "utf8"), padding }];
    }
    const entries = readdirSync(folder).map((name) => ({ path: name }));
    return [200, { entries, truncated: fault === "cut-listing", scopeRevision: "scope-1" }];
  }

  #create(call: Call): Answer {
    const answer = this.#idempotently(call, call.fault === "second-session", () => {
      const shared = this.openSessions().find(({ owner }) => isSame(owner, call.actor));
      if (shared && call.fault === "shares-session") return { id: shared.id };
      const workspace = path.join(this.#folder, call.body.workspace.workspace_id);
      const session = new Session(call.actor, { workspace, processes: path.join(this.#folder, "processes") });
      this.sessions.set(session.id, session);
      return { id: session.id };
    });
    return this.swallowsCreates ? undefined : answer;
  }

  #decide(call: Call, session: Session, actionId: string | undefined): Answer {
    const { fault, body } = call;
    const action = session.actions.find(({ id }) => id === actionId);
    const mayDecide = fault === "lets-colleague-decide" && session.owner.tenantId === call.actor.tenantId;
    const refused = mayDecide ? undefined : refusal(call, session.owner);
    if (refused && fault === "takes-foreign-decision") action?.answer(body.option_id);
    if (refused || action === undefined) return refused ?? [404];
    if (body.input_revision !== action.input_revision) return [409];
    return this.#idempotently(call, fault === "second-decision", () => {
      action.answer(body.option_id);
      return this.#operation(fault === "fails-decision");
    });
  }

  async #sessionRoute(call: Call, session: Session, [part, id = ""]: string[]): Promise<Answer> {
    const { url, body, fault } = call;
    if (part === undefined) return [200, { id: session.id }];
    if (part === "items") return fault === "hides-items" ? [404] : [200, { data: [], has_more: false }];
    if (part === "actions") return [200, { data: session.actions, has_more: false }];
    if (part === "operations") return [200, { status: this.#operations.get(id) }];
    if (part === "close") {
      await session.close();
      return this.#idempotently(call, false, () => this.#operation(fault === "fails-close"));
    }
    if (body.type === "agent.session.cancel") session.cancel();
    if (call.request.method === "POST") {
      return [202, { session_id: session.id, turn_id: body.input && session.prompt(body.input[0]?.text ?? "") }];
    }
    if (url.searchParams.has("stream")) return void stream(call, session);
    const rest = session.events.slice(Number(url.searchParams.get("after")));
    return [200, { data: rest.slice(0, PAGE_SIZE), has_more: rest.length > PAGE_SIZE }];
  }

  #operation(fails: boolean): object {
    const id = `operation-${randomUUID()}`;
    this.#operations.set(id, fails ? "failed" : "completed");
    return { id };
  }

  #idempotently({ request, response, actor, fault }: Call, forgets: boolean, act: () => object): Answer {
    const key = JSON.stringify([actor, request.url, request.headers["idempotency-key"]]);
    const earlier = forgets ? undefined : this.#replies.get(key);
    const reply = earlier ?? act();
    this.#replies.set(key, reply);
    response.setHeader("x-qwen-idempotent-replay", String(earlier !== undefined && fault !== "unmarked-replay"));
    return [202, reply];
  }
}

function isSame(one: Actor, other: Actor): boolean {
  return one.tenantId === other.tenantId && one.actorId === other.actorId;
}

function refusal({ actor, fault }: Call, owner: Actor | undefined): Answer {
  if (owner && isSame(owner, actor)) return undefined;
  return [fault === "answers-403" ? 403 : 404];
}

function stream({ request, response, fault }: Call, session: Session): void {
  let sent = Number(request.headers["last-event-id"]);
  const isResumed = sent > 0;
  if (isResumed && fault === "resume-skips") sent += 1;
  if (isResumed && fault === "resume-repeats") sent -= 1;
  const send = (): void => {
    for (const event of session.events.slice(sent)) {
      const isWithheld = event.terminal && fault === "endless-stream";
      response.write(isWithheld ? ": still here\n\n" : `id: ${event.sequence}\ndata: ${JSON.stringify(event)}\n\n`);
    }
    sent = session.events.length;
  };
  response.writeHead(200, { "content-type": "text/event-stream" }).flushHeaders();
  send();
  if (isResumed && fault === "closes-stream") response.end();
  else session.on("event", send);
  response.on("close", () => session.off("event", send));
}
