import { describeVerification, verify as verifyFolder } from "@seatrial/report/verify";
import { Terminal } from "../terminal/terminal.ts";

export function verify(campaign: string, options: { key?: string; json?: boolean }): number {
  const verification = verifyFolder(campaign, options);
  const terminal = new Terminal();
  if (options.json) terminal.json(verification);
  else terminal.line(describeVerification(verification));
  return verification.ok ? 0 : 1;
}
