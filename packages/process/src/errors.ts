export type ProcessErrorCode =
  | "invalid_launch_spec"
  | "command_not_found"
  | "spawn_failed"
  | "proof_unavailable"
  | "state_unwritable"
  | "process_survived"
  | "output_unread"
  | "tmux_unidentified"
  | "tmux_failed"
  | "no_free_port"
  | "lock_held"
  | "lock_unreadable"
  | "platform_unsupported";

/** Its message never holds an argument, an environment value or a child's output. */
export class ProcessError extends Error {
  override name = "ProcessError";
  readonly code: ProcessErrorCode;

  constructor(code: ProcessErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export function errorCode(error: unknown): string {
  return (error as NodeJS.ErrnoException | undefined)?.code ?? "unknown error";
}

/** Runs a system call for which some failures are ordinary answers. */
export function tolerate<Result>(codes: readonly string[], call: () => Result): Result | undefined {
  try {
    return call();
  } catch (error) {
    if (codes.includes(errorCode(error))) return undefined;
    throw error;
  }
}
