// An executor is forked before its run exists, and is told of it through a pipe. Unlike a message, what is written
// there still arrives if the supervisor dies at once.
import { closeSync, readFileSync } from "node:fs";
import type { Writable } from "node:stream";

/** After the secrets' pipe. */
export const APPOINTMENT_PIPE = 5;

export interface Appointment {
  stateFolder: string;
  supervisorPid: number;
  /** Marks all that the executor starts as the run's. */
  env: Record<string, string>;
}

export function appoint(pipe: Writable, appointment: Appointment): void {
  pipe.on("error", () => {}).end(JSON.stringify(appointment));
}

/** Blocks until there is one. Gives `undefined` if the supervisor ended first. */
export function awaitAppointment(): Appointment | undefined {
  const text = readFileSync(APPOINTMENT_PIPE, "utf8");
  closeSync(APPOINTMENT_PIPE);
  return text === "" ? undefined : JSON.parse(text);
}
