export type EvidenceErrorCode =
  | "attachment_name_invalid"
  | "attachment_name_repeated"
  | "attachment_type_not_allowed"
  | "attachment_content_invalid"
  | "attachment_limit_reached"
  | "attachment_too_late"
  | "attempt_exists"
  | "key_invalid"
  | "newer_format";

export class EvidenceError extends Error {
  override readonly name = "EvidenceError";
  readonly code: EvidenceErrorCode;
  /** The attachment's name, redacted. */
  readonly subject: string | undefined;

  constructor(code: EvidenceErrorCode, message: string, subject?: string) {
    super(message);
    this.code = code;
    this.subject = subject;
  }
}

export function systemCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}
