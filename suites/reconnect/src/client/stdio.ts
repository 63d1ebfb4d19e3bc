import { ReadBuffer, serializeMessage, type Transport } from "@modelcontextprotocol/client";
import type { OwnedProcess } from "@seatrial/process";
import { type Bounds, type Connection, connect } from "./connection.ts";

const MAX_MESSAGE_BYTES = 2 ** 20;

/** The official stdio transport would spawn the server itself, out of reach of `seatrial reap`. */
export function connectOverStdio(server: OwnedProcess, bounds: Bounds): Promise<Connection> {
  const buffer = new ReadBuffer({ maxBufferSize: MAX_MESSAGE_BYTES });
  const transport: Transport = {
    async start() {
      server.stdout.on("data", receive);
      void server.exited.then(() => transport.close());
    },
    async send(message) {
      server.stdin.write(serializeMessage(message));
    },
    async close() {
      server.stdout.off("data", receive);
      transport.onclose?.();
    },
  };

  function receive(chunk: Buffer): void {
    try {
      buffer.append(chunk);
      for (let message = buffer.readMessage(); message; message = buffer.readMessage()) transport.onmessage?.(message);
    } catch {
      void transport.close();
    }
  }
  return connect(transport, bounds);
}
