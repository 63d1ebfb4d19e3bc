import { type CloseOptions, closeOrThrow } from "./close.ts";
import { ProcessError } from "./errors.ts";
import { type Proof, proofFrom } from "./proof.ts";
import { type Intent, ProcessRecord } from "./record.ts";
import { processTable } from "./table/current.ts";

export interface Claim extends AsyncDisposable {
  /** Add these to the environment of the process. */
  env: Record<string, string>;
  /** Stores the proof of the process. If that fails, everything claimed is ended. */
  adopt(pid: number | undefined): Promise<Proof>;
  /** Ends the process and its descendants. Resolves only once they are proven gone. */
  close(options?: CloseOptions): Promise<void>;
}

/** Takes ownership of a process that other code is about to spawn. */
export async function claim({ stateDir, name = "process" }: { stateDir: string; name?: string }): Promise<Claim> {
  return claimOn(await ProcessRecord.create(stateDir, name));
}

export function claimOn(record: ProcessRecord & { intent: Intent }): Claim {
  const { name, marker, launcher } = record.intent;
  const close = (options?: CloseOptions): Promise<void> => closeOrThrow(record, options);

  async function adopt(pid: number | undefined): Promise<Proof> {
    try {
      // Read before the first await: until then, even a child that has already exited keeps its entry.
      const entry = pid && pid !== process.pid ? processTable().read(pid) : undefined;
      if (!entry || entry.startTime < launcher.startTime) {
        throw new ProcessError(
          "proof_unavailable",
          `${name} has no proof: pid ${pid} is gone or was not started here.`,
        );
      }
      const proof = proofFrom(entry);
      await record.add([proof], { flush: true });
      return proof;
    } catch (error) {
      await close({ graceMs: 0 });
      throw error;
    }
  }

  return { env: { [marker]: "1" }, adopt, close, [Symbol.asyncDispose]: () => close() };
}
