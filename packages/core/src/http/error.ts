import { CellFailure } from "../common/errors.ts";

type HttpCode = `http_${"status" | "redirect" | "unreachable" | "timeout" | "too_large" | "bad_reply"}`;

/** Carries a status and a code, and never a body or a URL, either of which can quote a secret. */
export class HttpError extends CellFailure {
  override name = "HttpError";
  readonly status: number | undefined;

  constructor(code: HttpCode, status?: number, cause?: unknown) {
    const failureClass = code === "http_unreachable" || code === "http_timeout" ? "infrastructure" : "product";
    super(code, { failureClass, httpStatus: status, cause });
    this.status = status;
  }
}
