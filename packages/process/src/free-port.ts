import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";

/** A TCP port that was free on loopback a moment ago. Where a program can pick its own with port 0, prefer that. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
