import { once } from "node:events";
import { createServer } from "node:net";
import { ProcessError } from "./errors.ts";

// Below the ports that a system hands out by itself, one of which anything could take while a program starts.
const [FIRST_PORT, PORT_COUNT] = [20_000, 10_000];
const MAX_TRIES = 100;
const RESERVED_MS = 300_000;

/**
 * A free TCP port on loopback. For five minutes, or until this process ends, no other call in any process gives the
 * same one. Where a program can pick its own with port 0, prefer that.
 */
export async function freePort(): Promise<number> {
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const port = FIRST_PORT + Math.floor(Math.random() * PORT_COUNT);
    // In this order, so that looking never takes a port from the program for which it is reserved.
    if ((await reserve(port)) && (await canListen(port))) return port;
  }
  throw new ProcessError("no_free_port", "No free port was found on 127.0.0.1. Check that loopback is up.");
}

/** The port itself must stay free for its program, so a UDP port that goes with it is held instead. */
async function reserve(port: number): Promise<boolean> {
  const { createSocket } = await import("node:dgram");
  const socket = createSocket("udp4").unref();
  const isBound = await succeeds(once(socket.bind(port - PORT_COUNT, "127.0.0.1"), "listening"));
  if (isBound) setTimeout(() => socket.close(), RESERVED_MS).unref();
  else socket.close();
  return isBound;
}

async function canListen(port: number): Promise<boolean> {
  const server = createServer().listen(port, "127.0.0.1");
  return (await succeeds(once(server, "listening"))) && succeeds(once(server.close(), "close"));
}

function succeeds(work: Promise<unknown>): Promise<boolean> {
  return work.then(
    () => true,
    () => false,
  );
}
