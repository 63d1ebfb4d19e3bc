/** What keeps a URL from being trusted with a credential, if anything. It never quotes the URL. */
export function urlProblem(text: string): string | undefined {
  const url = URL.parse(text);
  if (url === null || !/^https?:$/.test(url.protocol)) return "must be a full URL, such as https://gateway.example/v1";
  if (url.protocol === "http:" && !isLoopback(url)) return "must use https, as http is only allowed on loopback";
  if (url.username !== "" || url.password !== "") return "must not hold a user name or a password";
  if (/[?#]/.test(text)) return "must not have a query or a fragment";
  return undefined;
}

export function isLoopback({ hostname }: URL): boolean {
  return /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])$/.test(hostname);
}
