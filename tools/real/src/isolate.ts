import { spawnSync } from "node:child_process";

/** Third-party programs phone home even with their switches off, so they get a network with only loopback. */
export function onLoopbackOnly(command: string[]): string[] {
  const asUser = process.getuid?.() === 0 ? [] : ["--map-current-user", "--keep-caps"];
  const prefix = ["--net", ...asUser, "sh", "-c", 'PATH="$PATH:/usr/sbin" ip link set lo up && exec "$@"', "sh"];
  if (spawnSync("unshare", [...prefix, "true"]).status !== 0) {
    console.error("These tests need a network namespace: Linux with unshare (util-linux) and ip (iproute2).");
    process.exit(2);
  }
  return ["unshare", ...prefix, ...command];
}
