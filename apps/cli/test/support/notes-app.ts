import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { fakeSecret } from "@seatrial/testing";
import { onTestFinished } from "vitest";

interface Notebook {
  id: string;
  name: string;
  notes: string[];
}

const form = (label: string, type: string, button: string): string =>
  `<form method="post"><label>${label} <input name="${label}" type="${type}"></label><button>${button}</button></form>`;

/** The web app that the docs' example suite is written for. With `forgets`, it shows a note and does not store it. */
export async function startNotesApp(
  forgets: boolean,
): Promise<{ env: Record<string, string>; notebooks: Map<string, Notebook> }> {
  const [token, password, cookie] = [fakeSecret(), fakeSecret(), `session=${fakeSecret()}`];
  const notebooks = new Map<string, Notebook>();

  function api(request: IncomingMessage, response: ServerResponse, id: string, body: string): unknown {
    if (request.headers.authorization !== `Bearer ${token}`) return response.writeHead(401).end();
    if (request.method === "DELETE") return response.writeHead(notebooks.delete(id) ? 204 : 404).end();
    if (request.method === "GET") return response.end(JSON.stringify(notebooks.get(id) ?? [...notebooks.values()]));
    const notebook = { id: randomUUID(), name: JSON.parse(body).name, notes: [] };
    notebooks.set(notebook.id, notebook);
    return response.end(JSON.stringify(notebook));
  }

  function page(request: IncomingMessage, response: ServerResponse, id: string, body: string): unknown {
    const fields = new URLSearchParams(body);
    response.setHeader("content-type", "text/html; charset=utf-8");
    if (fields.get("Password") === password) response.setHeader("set-cookie", cookie);
    else if (request.headers.cookie !== cookie) return response.end(form("Password", "password", "Sign in"));
    const notes = fields.getAll("Note");
    if (!forgets) notebooks.get(id)?.notes.push(...notes);
    return response.end(`<ul>${notes.map((note) => `<li>${note}`).join("")}</ul>${form("Note", "text", "Save")}`);
  }

  const server = createServer(async (request, response) => {
    const { url = "" } = request;
    (url.startsWith("/api/") ? api : page)(request, response, url.split("/").at(-1) ?? "", await text(request));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const NOTES_URL = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { env: { NOTES_URL, NOTES_TOKEN: token, NOTES_PASSWORD: password }, notebooks };
}
