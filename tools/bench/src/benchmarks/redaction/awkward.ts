import { randomBytes } from "node:crypto";

/** Input that is hard on the engine, as the unit to repeat. */
export function awkwardUnits(secret: string): Record<string, string> {
  return {
    "one base64 line": randomBytes(300_000).toString("base64url"),
    "base64 of text": Buffer.from("the quick brown fox jumps over the dog\n".repeat(30)).toString("base64"),
    "a secret on every line": `upstream rejected ${secret} twice, and will be asked again\n`,
    "near matches": `${secret.slice(0, 15)} `,
    "a colour code every 10 bytes": "\x1b[31mword ",
    backslashes: "\\",
    "starts of shapes": "eyJ-sk-://a:Bearer cookie=",
    numbers: "104, 101, 108, 108, 111, 32, ",
    "CSV of numbers under 100": Array.from(
      randomBytes(50_000),
      (byte, n) => (byte % 100) + (n % 10 < 9 ? "," : "\n"),
    ).join(""),
    "a secret's bytes on every line": `${JSON.stringify(Buffer.from(secret))}\n`,
    "indented JSON of numbers": JSON.stringify({ usage: { by: { turn: [12, 7, 3] } }, done: true }, null, 4),
    "a narrow column of hex": "web  | 68656c6c6f20776f\n",
    "escapes cut by wraps": "%2Fa%20path%2Fthat%20goes%20on%2\nFand%20on",
    "escaped Japanese": String.raw`\u65e5\u672c\u8a9e\u306e\u6587 `,
    "UTF-16": "a line of wide text\r\n".replace(/./gs, "$&\0"),
  };
}
