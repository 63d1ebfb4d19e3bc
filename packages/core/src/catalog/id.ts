export const ID_PART_RULE = "up to 100 letters, digits and . _ + @ : = -, starting with a letter or a digit";

const idOf = (letters: string): RegExp => {
  const part = `[${letters}][${letters}._+@:=-]{0,99}`;
  return new RegExp(`^${part}(?:/${part})*$`, "u");
};
const ASCII_ID = idOf("A-Za-z0-9");
let anyId: RegExp | undefined;

/** Each part is also a folder's name, so it can neither climb out nor be taken for an option. */
export function isCellId(text: string): boolean {
  if (ASCII_ID.test(text)) return true;
  // Unicode's classes take milliseconds to compile, which every run would pay twice.
  anyId ??= idOf(String.raw`\p{L}\p{N}`);
  return anyId.test(text);
}

export function isIdPart(text: string): boolean {
  return !text.includes("/") && isCellId(text);
}
