import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { isIP } from "node:net";
import { UsageError } from "@seatrial/core/catalog";
import { isLoopback } from "@seatrial/core/http";
import type { RedisOptions } from "ioredis";

export interface Address {
  /** The URL without its password: the only form that is ever printed or stored. */
  shown: string;
  /** Tells this queue from others on one machine. */
  id: string;
  /** The password in each form in which it could turn up. */
  secrets: string[];
  options: Pick<RedisOptions, "host" | "port" | "db" | "username" | "password" | "tls">;
}

export interface AddressSettings {
  /** Used if the URL has none. */
  password?: string;
  /** PEM certificates to trust in place of the system's. */
  caFile?: string;
  /** Allows `redis://` to a host other than this one. */
  plaintext?: boolean;
}

/** No error quotes the URL, since one that does not parse may still hold a password. */
export function parseAddress(text: string, { password: given, caFile, plaintext }: AddressSettings = {}): Address {
  const url = URL.parse(text.trim());
  const database = /^\/?(\d{0,5})$/.exec(url?.pathname ?? "")?.[1];
  if (!url?.hostname || !/^rediss?:$/.test(url.protocol) || database === undefined || url.search || url.hash) {
    throw new UsageError(
      "--queue must be redis://HOST[:PORT][/DATABASE], or rediss://… for TLS. " +
        "Percent-encode a password in the URL, or put it in SEATRIAL_QUEUE_PASSWORD.",
    );
  }
  const isTls = url.protocol === "rediss:";
  if (!isTls && caFile !== undefined) throw new UsageError("--queue-ca needs a rediss:// URL.");
  if (!isTls && !plaintext && !isLoopback(url)) {
    throw new UsageError(
      "redis:// would send the password and the evidence in the clear. Use rediss://, or add --queue-plaintext " +
        "if the network is private.",
    );
  }
  const host = url.hostname.replace(/^\[|\]$/g, "");
  const port = Number(url.port || 6379);
  const db = Number(database);
  // As for valkey-cli, one word before the @ is a password, unless that comes from elsewhere.
  if (url.password === "" && given === undefined) [url.username, url.password] = ["", url.username];
  const password = percentDecoded(url.password) || given;
  const secrets = [...new Set([url.password, password ?? ""])].filter(Boolean);
  const tls = isTls ? { ca: caFile && readCertificates(caFile), servername: isIP(host) ? undefined : host } : undefined;
  url.password = "";
  return {
    shown: url.href,
    id: hash("sha256", `${host} ${port} ${db}`).slice(0, 12),
    secrets,
    options: { host, port, db, username: percentDecoded(url.username) || undefined, password, tls },
  };
}

function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw new UsageError("The user name or password in --queue has a stray %. Write it as %25.");
  }
}

function readCertificates(file: string): string {
  let pem = "";
  try {
    pem = readFileSync(file, "utf8");
  } catch (error) {
    throw new UsageError(
      `--queue-ca ${file} cannot be read (${(error as NodeJS.ErrnoException).code}). Check the path.`,
    );
  }
  if (pem.includes("-----BEGIN CERTIFICATE-----")) return pem;
  throw new UsageError(`--queue-ca ${file} holds no PEM certificate. Give the certificate of the server's authority.`);
}
