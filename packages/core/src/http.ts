export {
  createHttpClient,
  type HttpClient,
  type HttpClientOptions,
  type HttpRequest,
  type HttpResponse,
  type ServerEvent,
} from "./http/client.ts";
export { HttpError } from "./http/error.ts";
export { isLoopback } from "./http/safe-url.ts";
