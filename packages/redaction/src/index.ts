export { RedactionError, type RedactionErrorCode } from "./errors.ts";
export { isPacked } from "./files/formats.ts";
export { createRedactor } from "./redactor.ts";
export type { FileFinding, Finding, Redactor, RedactorOptions } from "./types.ts";
