/** A shorter secret may be an ordinary word, which a model's answer must be free to use. */
const minLength = 16;

export interface StreamMask {
  /** What can be sent on now. Only an end that could be the start of a secret waits for the next chunk. */
  add(chunk: Buffer): Buffer;
  rest(): Buffer;
}

/** Overwrites exact secrets in a reply with status 200, where an error event can still quote one. */
export function createStreamMask(secrets: readonly string[]): StreamMask {
  const needles = secrets.filter((secret) => secret.length >= minLength).map((secret) => Buffer.from(secret));
  let held: Buffer = Buffer.alloc(0);
  return {
    add(chunk) {
      const bytes = Buffer.concat([held, chunk]);
      for (const needle of needles) {
        for (let start = bytes.indexOf(needle); start !== -1; start = bytes.indexOf(needle, start)) {
          bytes.fill("#", start, start + needle.length);
          start += needle.length;
        }
      }
      const safeEnd = Math.min(bytes.length, ...needles.map((needle) => startOfOpenMatch(bytes, needle)));
      held = bytes.subarray(safeEnd);
      return bytes.subarray(0, safeEnd);
    },
    rest: () => held,
  };
}

function startOfOpenMatch(bytes: Buffer, needle: Buffer): number {
  for (let start = Math.max(0, bytes.length - needle.length + 1); start < bytes.length; start++) {
    if (bytes[start] === needle[0] && needle.compare(bytes, start, bytes.length, 0, bytes.length - start) === 0)
      return start;
  }
  return bytes.length;
}
