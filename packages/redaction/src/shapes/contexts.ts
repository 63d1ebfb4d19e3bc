import { isOnlyAHost, isOnlyAWord } from "./harmless.ts";
import { afterAnchor, anyCase, type Reading, type Shape, UNFINISHED_LINE, UNFINISHED_WORD } from "./shape.ts";

const QUOTE = String.raw`(?:\\{0,7}["'])`;
/** From a name to its value: in a header, JSON, a Map, a tuple, or the `{name, value}` of a HAR file. */
const TO_VALUE = String.raw`(?:${QUOTE}?\]?[ \t]{0,40}(?:=>|[:=])|${QUOTE},(?:\s{0,40}${QUOTE}?value${QUOTE}? ?:|(?= ?b?${QUOTE})))[ \t]{0,40}\[?b?${QUOTE}?`;
const TOKEN = "[\\w.~+/%:|!*-]";
/** Turns down a word, a name made of words and a placeholder, such as `required`, `req.token` or `YOUR_KEY`. */
const NOT_WORDS = `(?!(?:[A-Z]?[a-z]{1,14}(?:[A-Z][a-z]{2,14}){0,4}(?:[._/|-][A-Za-z][a-z]{0,14}(?:[A-Z][a-z]{2,14}){0,4}){0,6}(?:\\.[A-Z_]{1,40})?|[A-Z]{1,14}(?:_[A-Z]{1,14}){0,6}|[xX*.]{1,99})[.:!]?(?!${TOKEN}|=))`;
const credential = (least: number): string =>
  `(?!https?://)${NOT_WORDS}([\\w+/]${TOKEN}{${least - 2},}[\\w+/~-]={0,2})`;

const KEY_HEADERS = [
  "api-key",
  "api-token",
  "auth-token",
  "access-token",
  "security-token",
  "private-token",
  "vault-token",
];
const SECRET_FIELDS = [
  "access_token",
  "refresh_token",
  "id_token",
  "session_token",
  "client_secret",
  "secret_access_key",
];
const SCHEME = "(?:[Bb]earer|BEARER|[Bb]asic|BASIC|[Tt]oken|Bot|Negotiate|NTLM|DPoP|SSWS|Key|Api-?[Kk]ey)";
/** No quote, backslash, tag or entity, any of which may belong to the JSON or XML around it. */
const COOKIE_VALUE = String.raw`(?:"\w[\w+/=%.:|-]*"|(?:[^\s;,"'\\<>&\x00-\x1f\x7f-\xff]|&(?!#?\w{1,8};))+)`;
const COOKIE_NAME = "[\\w.$%-]{1,128}=";
const URL_VALUE = "[\\w.~+/%*-]";

/** Credentials that are known by what stands before them. Only the credential is masked. */
export const CONTEXT_SHAPES: readonly Shape[] = [
  named(
    "authorization",
    anyCase("authorization"),
    afterAnchor(
      String.raw`${TO_VALUE}(?:Digest|OAuth|AWS4-[\w-]{1,20}) [^\n]{0,1000}?(?:response|[sS]ignature)=${QUOTE}?([\w%+/=]{16,})`,
    ),
    afterAnchor(`${TO_VALUE}(?:${SCHEME} {1,8}|(?=${TOKEN}{16}))${credential(4)}`),
  ),
  inWord("bearer-token", ["Bearer "], credential(20)),
  named("api-key-header", [...anyCase(...KEY_HEADERS), "API-Key", "API-key"], afterAnchor(TO_VALUE + credential(8))),
  named("secret-field", anyCase(...SECRET_FIELDS), afterAnchor(TO_VALUE + credential(16))),
  named(
    "cookie",
    anyCase("cookie"),
    cookieList(),
    afterAnchor(`(?<=[Ss][Ee][Tt]-......)${TO_VALUE}${COOKIE_NAME}(${COOKIE_VALUE})`),
    afterAnchor(
      `(?<![Ss][Ee][Tt]-......|\\.......)${TO_VALUE}(${COOKIE_NAME}${COOKIE_VALUE}(?:; ?${COOKIE_NAME}${COOKIE_VALUE}?){0,200})`,
    ),
  ),
  // A password may hold an `@`, so it runs to the last one. A port is no password, but a long lone name is.
  {
    ...inWord(
      "url-password",
      ["://"],
      String.raw`(?:[\w.~%+@!$*=-]{0,256}:(?![$]\{|[$][A-Z_]+@|\*+@|\d{1,5}[,;)|'])|(?=[A-Za-z\d]{24,256}@))([^\s/?#"\\<>{}\x00-\x1f]{1,1024})(?=@[\w[])`,
    ),
    isRuledOut: isOnlyAHost,
  },
  inWord(
    "oauth-code",
    ["code="],
    `(?<=(?:[?&#;]|device_|auth_)code=)(?![a-z_-]{1,40}(?!${URL_VALUE})|[A-Z_]{1,40}(?!${URL_VALUE}))(${URL_VALUE}{8,})`,
  ),
  inWord(
    "url-token",
    [...anyCase("token=", "secret=", "key=", "password=", "signature="), "sig=", "verifier=", "assertion="],
    `(?<=(?:[?&#]|&amp;)(?:(?:access|refresh|id|auth|oauth|private|session|api|x-amz-security)?[_-]?token|(?:client_?)?secret|(?:api|access)[_-]?key|key(?==[\\w-]{0,40}\\d)(?==[\\w-]{20})|password|(?:x-amz-|x-goog-)?signature|sig|(?:code|oauth)_verifier|(?:client_)?assertion)=)(?![a-z]{1,7}(?!${URL_VALUE}))(${URL_VALUE}{6,}=*)`,
    "i",
  ),
  inWord("connection-password", ["AccountKey=", "SharedAccessKey="], "([A-Za-z\\d+/]{20,}={0,2})"),
  inWord("connection-password", [";Password=", ";Pwd=", ";PWD="], String.raw`(?![$%*])([^\s;"'\\<>&{}]{4,})`),
  inWord(
    "webhook-url",
    ["hooks.slack.com/"],
    "(?:services|workflows|triggers)/(?:[A-Z\\d]{1,20}/){2,3}([A-Za-z\\d]{20,})",
  ),
  inWord("webhook-url", ["/webhooks/"], "\\d{17,20}/([\\w-]{60,})"),
  inWord("telegram-token", [":AA"], "(?<=\\d{8}:AA)([\\w-]{33})(?![\\w-])"),
];

/** The value of a header or a field. The first way of reading it that finds a secret counts. */
function named(label: string, anchors: string[], ...ways: Shape["read"][]): Shape {
  const read: Shape["read"] = (text, anchorStart, anchorEnd) => {
    let reading: Reading | undefined;
    for (const way of ways) {
      reading = way(text, anchorStart, anchorEnd) ?? reading;
      if (reading?.secrets.length) break;
    }
    return reading;
  };
  return { label, anchors, opensToken: false, isRuledOut: isOnlyAWord, unfinished: UNFINISHED_LINE, read };
}

function inWord(label: string, anchors: string[], source: string, flags = ""): Shape {
  return { label, anchors, opensToken: false, unfinished: UNFINISHED_WORD, read: afterAnchor(source, flags) };
}

/** An array of `Set-Cookie` lines, or of the `{name, value}` objects in a HAR file, a trace or a saved browser state. */
function cookieList(): Shape["read"] {
  const readList = afterAnchor(String.raw`s?["']? ?(?::|=>) ?\[((?:\[REDACTED\]|[^\]]){1,8000})`);
  const values = new RegExp(
    String.raw`(?<=["']${COOKIE_NAME})${COOKIE_VALUE}|(?<=\bvalue["']?: ?["'])(?:[^"'\\\n]|\\.)+`,
    "g",
  );
  return (text, anchorStart, anchorEnd) => {
    const [list] = readList(text, anchorStart, anchorEnd)?.secrets ?? [];
    if (!list) return undefined;
    const secrets = Array.from(text.slice(list.start, list.end).matchAll(values), ({ index, 0: value }) => ({
      start: list.start + index,
      end: list.start + index + value.length,
    }));
    return { secrets, end: list.end };
  };
}
