export const MARKER = "[REDACTED]";
