/** One part of a cell id. It is also a folder's name, so it can neither climb out nor be taken for an option. */
const PART = String.raw`[\p{L}\p{N}][\p{L}\p{N}._+@:=-]{0,99}`;

export const ID_PART = new RegExp(`^${PART}$`, "u");
export const CELL_ID = new RegExp(`^${PART}(?:/${PART})*$`, "u");
export const ID_PART_RULE = "up to 100 letters, digits and . _ + @ : = -, starting with a letter or a digit";
