export { RedactionError, type RedactionErrorCode } from "./errors.ts";

export { createRedactor } from "./redactor.ts";
export type { FileFinding, Finding, Redactor, RedactorOptions, StreamOptions } from "./types.ts";
