import { randomBytes, randomInt, randomUUID } from "node:crypto";

const WORDS =
  `request session worker upstream connection timeout retry cache queue model token stream handler deployment
  checkpoint completed failed started received scheduled authorization expired the for with from after of to in a is was
  not no and on at by user account project task job build step file path config value key error warning response status
  server client database query table index row transaction commit rollback lock pool socket closed opened reading writing
  sent waiting ready health check probe container image volume node replica event message batch bytes limit budget usage
  agent tool call result output input prompt turn cookie password login page browser loaded created updated deleted
  skipped`.split(/\s+/);
const LINES_PER_SECRET = 6000;

const pick = <Item>(items: readonly Item[]): Item => items[randomInt(items.length)] as Item;
const words = (count: number): string => Array.from({ length: count }, () => pick(WORDS)).join(" ");
const hex = (bytes: number): string => randomBytes(bytes).toString("hex");
const time = (): string => new Date(1_800_000_000_000 + randomInt(1e9)).toISOString();
const alphanumeric = (length: number): string =>
  randomBytes(2 * length)
    .toString("base64url")
    .replace(/[-_]/g, "")
    .slice(0, length);

export function logRecord(): Record<string, unknown> {
  const req = { id: randomUUID(), method: "POST", url: `/api/${pick(WORDS)}/${randomInt(1e5)}` };
  return { level: 30, time: time(), trace_id: hex(16), req, input_tokens: randomInt(9000), msg: words(6) };
}

/** Kinds of line, each with its share in a hundred. A fifth of the lines hold escapes, colours or base64. */
const LINES: readonly (readonly [number, () => string])[] = [
  [
    36,
    () =>
      `${time()} ${pick(["INFO", "INFO", "DEBUG", "WARN"])} [${pick(WORDS)}] ${words(8)} run=${randomUUID()} took=${randomInt(900)}ms`,
  ],
  [24, () => JSON.stringify(logRecord())],
  [
    8,
    () =>
      `10.0.${randomInt(256)}.${randomInt(256)} - - [${time()}] "GET /api/${pick(WORDS)}?page=${randomInt(40)}&limit=50 HTTP/1.1" 200 ${randomInt(1e5)} "https://app.example.test/" "Mozilla/5.0 (X11; Linux x86_64)"`,
  ],
  [
    8,
    () =>
      `    at async ${pick(WORDS)}Handler (/srv/app/node_modules/${pick(WORDS)}/dist/index.js:${randomInt(900)}:${randomInt(80)})`,
  ],
  [4, () => `${time()} INFO pulled image sha256:${hex(32)} at commit ${hex(20)}`],
  [
    8,
    () =>
      `\x1b[2m${time()}\x1b[22m \x1b[32m✓\x1b[39m test/${pick(WORDS)}.test.ts > ${words(7)} \x1b[33m${randomInt(900)}ms\x1b[39m`,
  ],
  [
    6,
    () =>
      JSON.stringify({
        time: time(),
        type: "tool_result",
        id: `call_${alphanumeric(24)}`,
        output: `${words(6)}\n"${words(2)}"\n${words(5)}`,
      }),
  ],
  [
    4,
    () =>
      `${time()} INFO GET /search?q=${encodeURIComponent(words(3))}&next=${encodeURIComponent(`/${pick(WORDS)}/${randomInt(999)}`)} 200`,
  ],
  [1, () => `${time()} DEBUG cursor=${btoa(JSON.stringify({ id: randomInt(1e6), after: time() }))}`],
  [1, () => `${time()} DEBUG frame ${randomBytes(150).toString("base64")}`],
];
const WEIGHTED = LINES.flatMap(([share, line]) => Array.from({ length: share }, () => line));

/** Keys of 32 to 80 characters, some with a prefix and some in hex. Every tenth is a short password. */
export function makeSecrets(count: number): string[] {
  const kinds = [
    () => alphanumeric(40),
    () => `key-${alphanumeric(randomInt(32, 77))}`,
    () => alphanumeric(64),
    () => hex(20),
  ];
  const password = (): string => `${alphanumeric(randomInt(6, 11))}${pick([..."!@#&/"])}${alphanumeric(5)}`;
  return Array.from({ length: count }, (_, index) => (index % 10 === 9 ? password : pick(kinds))());
}

/** About one line in a megabyte holds one of the secrets. */
export function makeLog(size: number, secrets: readonly string[]): Buffer {
  const log = Buffer.alloc(size);
  for (let length = 0, count = 1; length < size; count++) {
    const line =
      count % LINES_PER_SECRET === 0 ? `${time()} ERROR upstream rejected ${pick(secrets)} twice` : pick(WEIGHTED)();
    length += log.write(`${line}\n`, length) || size;
  }
  return log;
}
