/** Splits AWS's binary event stream. A frame is two lengths, a checksum, headers, a payload and a checksum. */
export function createFrameReader(onFrame: (headers: string, payload: string) => void): (chunk: Buffer) => void {
  let unread: Buffer = Buffer.alloc(0);
  return (chunk) => {
    unread = Buffer.concat([unread, chunk]);
    while (unread.length >= 16) {
      const frameEnd = Math.max(16, unread.readUInt32BE(0));
      if (unread.length < frameEnd) return;
      const headersEnd = 12 + unread.readUInt32BE(4);
      onFrame(unread.toString("latin1", 12, headersEnd), unread.toString("utf8", headersEnd, frameEnd - 4));
      unread = unread.subarray(frameEnd);
    }
  };
}
