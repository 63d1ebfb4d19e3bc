export { RedactionError, type RedactionErrorCode } from "./errors.ts";

export { MARKER } from "./mask/marker.ts";
export { createRedactor } from "./redactor.ts";
export type { FileFinding, Finding, Redactor, RedactorOptions, StreamOptions } from "./types.ts";
