export interface Reply {
  status: number;
  headers: Record<string, string>;
  body?: string | Buffer;
}

/** A request that cannot be served, with a sentence for the person who sent it. */
export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export function json(value: unknown, status = 200): Reply {
  return { status, headers: { "content-type": "application/json" }, body: JSON.stringify(value) };
}

export function redirect(location: string, headers: Record<string, string> = {}): Reply {
  return { status: 303, headers: { location, ...headers } };
}

export function download({ fileName, bytes }: { fileName: string; bytes: Buffer }): Reply {
  const disposition = `attachment; filename="${encodeURIComponent(fileName)}"`;
  return {
    status: 200,
    headers: { "content-type": "application/octet-stream", "content-disposition": disposition },
    body: bytes,
  };
}
