export interface Authority {
  /** The certificate to trust, as PEM. The authority's key is thrown away once it has signed. */
  certificate: string;
  server: { key: string; cert: string };
}

const DAY_MS = 86_400_000;

/** A new certificate authority, and the one certificate that it ever signs. */
export async function createAuthority(hosts: readonly string[]): Promise<Authority> {
  const { generate } = await import("selfsigned");
  const common = {
    keyType: "ec",
    algorithm: "sha256",
    notBeforeDate: new Date(Date.now() - DAY_MS),
    notAfterDate: new Date(Date.now() + 7 * DAY_MS),
  } as const;
  const authority = await generate([{ name: "commonName", value: "Seatrial rehearsal authority" }], {
    ...common,
    extensions: [
      { name: "basicConstraints", cA: true, critical: true },
      { name: "keyUsage", keyCertSign: true, critical: true },
    ],
  });
  const server = await generate([{ name: "commonName", value: "Seatrial rehearsal proxy" }], {
    ...common,
    ca: { key: authority.private, cert: authority.cert },
    extensions: [
      { name: "basicConstraints", cA: false },
      { name: "extKeyUsage", serverAuth: true },
      { name: "subjectAltName", altNames: hosts.map((value) => ({ type: 2, value })) },
    ],
  });
  return { certificate: authority.cert, server: { key: server.private, cert: server.cert } };
}
