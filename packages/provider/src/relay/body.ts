import type { Readable } from "node:stream";

export const maxBodyBytes: number = 64 * 1024 * 1024;

/** Resolves to whether the body came whole and within the limit. */
export function readChunks(body: Readable, maxBytes: number, onChunk: (chunk: Buffer) => void): Promise<boolean> {
  let size = 0;
  return new Promise((resolve) => {
    body.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size > maxBytes) body.destroy();
      else onChunk(chunk);
    });
    body.on("end", () => resolve(size <= maxBytes));
    body.on("error", () => resolve(false));
    body.on("close", () => resolve(false));
  });
}
