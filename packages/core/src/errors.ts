// For programs that must start quickly: this entry loads no library.
export { CODES, explain } from "./common/codes.ts";
export { isUsageError, UsageError } from "./common/errors.ts";
