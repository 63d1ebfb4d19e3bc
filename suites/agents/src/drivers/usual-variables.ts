import type { Access } from "./driver.ts";

/** The variables from which most programs that speak a format take their address, key and model. */
export function usualVariables({ format, baseURL, apiKey, model, region = "" }: Access): Record<string, string> {
  switch (format) {
    case "messages":
      return { ANTHROPIC_BASE_URL: baseURL, ANTHROPIC_API_KEY: apiKey, ANTHROPIC_MODEL: model };
    case "gemini":
      return { GOOGLE_GEMINI_BASE_URL: baseURL, GEMINI_API_KEY: apiKey, GEMINI_MODEL: model };
    case "bedrock":
      return { AWS_ENDPOINT_URL_BEDROCK_RUNTIME: baseURL, AWS_BEARER_TOKEN_BEDROCK: apiKey, AWS_REGION: region };
    default:
      return { OPENAI_BASE_URL: baseURL, OPENAI_API_KEY: apiKey, OPENAI_MODEL: model };
  }
}
