import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Server, type Socket } from "node:net";
import { createInterface } from "node:readline";
import type { Ledger, LedgerEntry } from "@seatrial/oracle";

/** Hours of an agent's reports. Past it nothing more is read, and the verdict finds receipts missing. */
const MAX_BYTES = 2 ** 20;

/** The environment that tells a dashboard about the listener, which `launch` passes on as descriptor 3. */
export const RECEIPT_ENV = { NEZHA_AGENTCOMPAT_RECEIPT_LISTENER_FD: "3" };

/**
 * Reads the lines that a dashboard built with the Go tag `agentcompat` writes for each task and each result. Any other
 * build ignores the listener, and then there is no ledger.
 */
export class ReceiptReader {
  #socket: Socket | undefined;
  #starts = 0;
  #ledger: { generation: string; tasks: LedgerEntry[]; receipts: LedgerEntry[] } | undefined;

  ledger(): Ledger | undefined {
    return this.#ledger;
  }

  clear(): void {
    if (this.#ledger) this.#ledger = { ...this.#ledger, tasks: [], receipts: [] };
  }

  close(): void {
    this.#socket?.destroy();
  }

  /** Gives `launch` a listener to hand to a new dashboard, then connects to it. */
  async around<Launched>(launch: (listener: Server) => Promise<Launched>): Promise<Launched> {
    const listener = createServer().listen(0, "127.0.0.1");
    await once(listener, "listening");
    const { port } = listener.address() as AddressInfo;
    const launched = await launch(listener).finally(() => listener.close());
    this.close();
    this.clear();
    this.#read(connect(port, "127.0.0.1"), ++this.#starts);
    return launched;
  }

  #read(socket: Socket, start: number): void {
    this.#socket = socket;
    socket.on("data", () => socket.bytesRead > MAX_BYTES && socket.destroy());
    const lines = createInterface({ input: socket }).on("error", () => {});
    lines.on("line", (line) => {
      const [kind, connection, serverId, taskId, taskType] = line.split(" ");
      // Each dashboard numbers its receipt connections from 1, and ours is its only one.
      const entry = { id: `${serverId} ${taskId} ${taskType}`, generation: `${start}.${connection}` };
      if (kind === "task") this.#ledger?.tasks.push(entry);
      if (kind === "result") this.#ledger?.receipts.push(entry);
      if (kind === "ready") {
        this.#ledger = { generation: `${start}.1`, tasks: [], receipts: [] };
        // It would hold the agent's first report back until it gets this.
        socket.write("release\n");
      }
    });
  }
}
