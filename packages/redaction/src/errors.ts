export type RedactionErrorCode =
  | "invalid_input"
  | "secret_too_short"
  | "secret_too_long"
  | "secret_found"
  | "cannot_inspect"
  | "limit_exceeded"
  | "file_error";

/** Its message never quotes a secret. */
export class RedactionError extends Error {
  override readonly name = "RedactionError";
  readonly code: RedactionErrorCode;

  constructor(code: RedactionErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
