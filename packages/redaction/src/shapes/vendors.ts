import { isOnlyJson } from "./harmless.ts";
import { afterAnchor, type Shape, UNFINISHED_WORD } from "./shape.ts";

const alphanumeric = (least: number): string => `[A-Za-z\\d]{${least},}`;
const hex = (least: number): string => `[\\da-f]{${least},}`;
const base64 = (least: number): string => `[A-Za-z\\d+/]{${least},}={0,2}`;
/** Dashes and underscores are allowed, so it must also hold a stretch that no name made of words would. */
const urlSafe = (least: number): string =>
  `(?=[\\w-]{0,80}?(?:[a-z][A-Z]{2}|[A-Z]\\d|\\d[A-Za-z]+\\d+[A-Za-z]|[a-z]\\d+[A-Z]|[A-Z][a-z]?[A-Z][a-z]?[A-Z][a-z]|[A-Za-z\\d]{20}))[\\w-]{${least},}`;

/** A label, the public prefixes, and what follows them. */
type Vendor = readonly [label: string, prefixes: string, body: string, isRuledOut?: Shape["isRuledOut"]];

const VENDORS: readonly Vendor[] = [
  // Model providers
  ["anthropic-key", "sk-ant-", `[a-z]{2,8}\\d\\d-[\\w-]{20,}`],
  ["openrouter-key", "sk-or-", `v\\d-${alphanumeric(32)}`],
  ["openai-key", "sk-proj- sk-svcacct- sk-admin- sk-None-", urlSafe(20)],
  // Also DeepSeek, Moonshot, Alibaba, Langfuse, LiteLLM and most gateways.
  [
    "sk-key",
    "sk-",
    `(?!(?:ant|or|proj|svcacct|admin|None)-)(?:lf-[\\da-f-]{36}|(?:[a-z]{2,8}-)?(?=[\\w-]{0,20}?(?:[A-Za-z\\d]{12}|[a-z\\d][A-Z]))${urlSafe(20)})`,
  ],
  ["xai-key", "xai-", urlSafe(40)],
  ["google-api-key", "AIza", "[\\w-]{35,}"],
  ["google-api-key", "AQ.Ab", "[\\w-]{40,}"],
  ["google-oauth-token", "ya29.", "[\\w.-]{20,}[\\w-]"],
  ["google-oauth-token", "1//0", urlSafe(40)],
  ["google-client-secret", "GOCSPX-", "[\\w-]{24,}"],
  ["bedrock-key", "ABSK", base64(60)],
  ["bedrock-key", "bedrock-api-key-", base64(60)],
  ["groq-key", "gsk_", alphanumeric(40)],
  ["perplexity-key", "pplx-", alphanumeric(40)],
  ["hugging-face-token", "hf_ api_org_", alphanumeric(30)],
  ["replicate-token", "r8_", urlSafe(35)],
  ["fireworks-key", "fw_", `(?=[a-z]*[A-Z\\d])${alphanumeric(22)}`],
  ["together-key", "tgp_v1_", "[\\w-]{40,}"],
  ["cerebras-key", "csk-", alphanumeric(40)],
  ["nvidia-key", "nvapi-", urlSafe(40)],
  ["anyscale-key", "esecret_", alphanumeric(20)],
  ["vercel-token", "vck_ vcp_ vci_ vca_ vcr_", urlSafe(24)],
  ["langsmith-key", "lsv2_", `(?:pt|sk)_${hex(32)}(?:_[\\da-f]+)?`],
  ["pinecone-key", "pcsk_", "\\w{50,}"],
  ["tavily-key", "tvly-", `(?:[a-z]{3,4}-)?${alphanumeric(28)}`],
  ["elevenlabs-key", "sk_", hex(48)],
  ["wandb-key", "wandb_v1_", "\\w{60,}"],
  ["runpod-key", "rpa_", alphanumeric(40)],
  // Agent platforms and sandboxes
  ["paperclip-key", "pcp_", `(?:[a-z]{3,9}_){0,2}${hex(48)}`],
  ["nezha-token", "nzp_", alphanumeric(32)],
  ["daytona-key", "dtn_", hex(64)],
  // Code and packages
  ["github-token", "ghp_ gho_ ghu_ ghr_", alphanumeric(30)],
  // An installation's token may be the app's id and a JWT.
  ["github-token", "ghs_", `\\d+_eyJ[\\w-]+(?:\\.[\\w-]+){0,2}|${alphanumeric(30)}`],
  ["github-token", "github_pat_", `[A-Za-z\\d]{20,}_\\w{20,}`],
  [
    "gitlab-token",
    "glpat- gldt- glrt- glptt- glcbt- gloas- glsoat- glagent- glft- glimt- glffct- GR1348941",
    "[\\w-]{20,}(?:(?:\\.[\\da-z]{2})?\\.[\\da-z]{9})?",
  ],
  ["atlassian-token", "ATATT3 ATCTT3", "[\\w=-]{40,}"],
  ["npm-token", "npm_", alphanumeric(36)],
  ["pypi-token", "pypi-AgE", "[\\w-]{40,}"],
  ["rubygems-key", "rubygems_", hex(48)],
  ["docker-token", "dckr_pat_ dckr_oat_", "[\\w-]{24,}"],
  ["buildkite-token", "bkua_ bkct_ bkar_ bkaa_", "[\\w-]{40,}"],
  ["artifactory-key", "AKCp", alphanumeric(68)],
  ["circleci-token", "CCIPAT_ CCIPRJ_", "\\w{40,}"],
  ["sonar-token", "squ_ sqp_ sqa_", hex(40)],
  // Clouds
  ["aws-key-id", "AKIA ASIA ABIA ACCA", "[A-Z\\d]{16}(?![A-Za-z\\d+/])"],
  ["alibaba-key-id", "LTAI", "[A-Za-z\\d]{16,21}(?![A-Za-z\\d+/])"],
  ["cloudflare-token", "cfut_ cfat_ cfk_", alphanumeric(48)],
  ["digitalocean-token", "dop_v1_ doo_v1_ dor_v1_", hex(64)],
  ["databricks-token", "dapi", `${hex(32)}(?:-\\d)?`],
  ["fly-token", "fo1_ fm2_", "[\\w+/=-]{40,}"],
  ["heroku-key", "HRKU-", "[\\w-]{36,}"],
  ["netlify-token", "nfp_", "\\w{36,}"],
  ["render-key", "rnd_", `(?=[a-z]*[A-Z\\d])${alphanumeric(28)}`],
  ["neon-key", "napi_", alphanumeric(64)],
  ["mongodb-atlas-secret", "mdb_sa_sk_", "[\\w-]{40,}"],
  ["openshift-token", "sha256~", "[\\w-]{43,}"],
  ["supabase-key", "sbp_", alphanumeric(40)],
  ["supabase-key", "sb_secret_", urlSafe(24)],
  ["planetscale-token", "pscale_tkn_ pscale_pw_ pscale_oauth_", "[\\w.-]{31,}[\\w-]"],
  ["pulumi-token", "pul-", hex(40)],
  ["tailscale-key", "tskey-", "[a-z]+-\\w{8,}-\\w{20,}"],
  ["vault-token", "hvs. hvb.", urlSafe(24)],
  ["doppler-token", "dp.pt. dp.st. dp.sa. dp.ct. dp.scim. dp.audit.", `(?:[\\w-]{1,35}\\.)?${alphanumeric(40)}`],
  ["1password-token", "ops_eyJ", "[\\w+/-]{60,}={0,2}"],
  ["age-key", "AGE-SECRET-KEY-1", "[A-Z\\d]{50,}"],
  // Services
  ["slack-token", "xoxb- xoxp- xoxa- xoxr- xoxs- xoxc- xoxe- xapp-", "\\d[A-Za-z\\d-]{16,}"],
  ["slack-cookie", "xoxd-", "[\\w+/%-]{60,}={0,2}"],
  ["stripe-key", "sk_live_ sk_test_ sk_prod_ rk_live_ rk_test_ rk_prod_", alphanumeric(16)],
  ["stripe-webhook-secret", "whsec_", base64(24)],
  ["square-token", "sq0atp- sq0csp-", "[\\w-]{22,}"],
  ["shopify-token", "shpat_ shpca_ shppa_ shpss_", "[\\da-fA-F]{32,}"],
  ["sendgrid-key", "SG.", "[\\w-]{20,24}\\.[\\w-]{39,}"],
  ["brevo-key", "xkeysib-", `${hex(64)}-${alphanumeric(16)}`],
  ["linear-key", "lin_api_ lin_oauth_", alphanumeric(32)],
  ["notion-token", "ntn_", alphanumeric(40)],
  ["figma-token", "figd_", "[\\w-]{36,}"],
  ["postman-key", "PMAK-", `${hex(24)}-${hex(32)}`],
  ["sentry-token", "sntrys_ sntryu_", "[\\w+/=]{40,}"],
  ["grafana-token", "glsa_ glc_", "[\\w+/]{32,}={0,2}"],
  ["new-relic-key", "NRAK-", "[A-Z\\d]{27,}"],
  ["posthog-key", "phx_", urlSafe(40)],
  // The header is bounded, so that a long run of `eyJ` is not read again from each of them.
  [
    "jwt",
    "eyJ",
    "(?<!eyJ[\\w-]{0,200}eyJ)[\\w-]{8,2000}={0,2}\\.(?:[\\w-]{2,}={0,2}\\.[\\w-]*|\\.[\\w-]+|eyJ[\\w-]{16,})(?:\\.[\\w-]{16,}){0,2}",
    isOnlyJson,
  ],
];

export const VENDOR_SHAPES: readonly Shape[] = VENDORS.map(([label, prefixes, body, isRuledOut]) => {
  const readBody = afterAnchor(`(${body})`);
  return {
    label,
    anchors: prefixes.split(" "),
    opensToken: true,
    isRuledOut,
    unfinished: UNFINISHED_WORD,
    read(text, start, anchorEnd) {
      const end = readBody(text, start, anchorEnd)?.end;
      return end === undefined ? undefined : { secrets: [{ start, end }], end };
    },
  };
});
