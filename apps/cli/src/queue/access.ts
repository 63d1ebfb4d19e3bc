import type { Config } from "@seatrial/core";
import { findSecret } from "@seatrial/core/config";
import type { Address } from "@seatrial/queue";
import type { Redactor } from "@seatrial/redaction";

const PASSWORD = "SEATRIAL_QUEUE_PASSWORD";
const MIN_MASKED_LENGTH = 4;

export interface AccessOptions {
  queue: string;
  queueCa?: string;
  queuePlaintext?: boolean;
}

/**
 * Call it before any executor starts: it takes the password out of the environment and the process list, where suites
 * and agents would find it. Gives the function that completes the address once the config is known.
 */
export function hideQueueAccess(options: AccessOptions, redactor: Redactor): (config: Config) => Promise<Address> {
  const env = { [PASSWORD]: process.env[PASSWORD] };
  delete process.env[PASSWORD];
  if (options.queue.includes("@")) process.title = `seatrial ${process.argv[2]}`;
  return async ({ secretFile }) => {
    const { parseAddress } = await import("@seatrial/queue");
    const password = findSecret(PASSWORD, { env, secretFile });
    const address = parseAddress(options.queue, {
      password,
      caFile: options.queueCa,
      plaintext: options.queuePlaintext,
    });
    for (const secret of address.secrets) if (secret.length >= MIN_MASKED_LENGTH) redactor.add(secret, PASSWORD);
    return address;
  };
}
