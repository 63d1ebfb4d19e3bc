/** For a command's entry point, before it loads anything that an older Node would fail on with a stack trace. */
export function exitUnlessNodeIsRecent(): void {
  if (Number.parseInt(process.versions.node, 10) >= 26) return;
  console.error(`Seatrial needs Node 26 or newer, and this is ${process.version}: get it from https://nodejs.org.`);
  process.exit(2);
}
