// A marker is the name of a variable, set to 1. Each has a name of its own, so a process can carry several.
const PREFIX = "SEATRIAL_OWNED_";
const NAME = `${PREFIX}[0-9A-F]{32}`;
const WHOLE_NAME = new RegExp(`^${NAME}$`);
const ASSIGNED = new RegExp(`${NAME}(?==1)`, "g");

export function newMarker(): string {
  return PREFIX + crypto.randomUUID().replaceAll("-", "").toUpperCase();
}

export function isMarker(name: string): boolean {
  return WHOLE_NAME.test(name);
}

export function markersIn(text: string): string[] {
  return text.match(ASSIGNED) ?? [];
}
