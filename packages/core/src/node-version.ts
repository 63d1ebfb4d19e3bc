/** For a command's entry point, before it loads anything that an older Node would fail on with a stack trace. */
export function exitUnlessNodeIsRecent(): void {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major > 22 || (major === 22 && minor >= 18)) return;
  console.error(`Seatrial needs Node 22.18 or newer, and this is ${process.version}: get it from https://nodejs.org.`);
  process.exit(2);
}
