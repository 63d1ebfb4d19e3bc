const SENSITIVE =
  /(?:authorization|cookies?|passw(?:or)?d|passphrase|secret|token|(?:api|private|secret|secretaccess|signing|encryption|master|account|subscription)key|codeverifier)$|^(?:jwt|otp)$/;
/** These tokens are cursors, counts or pieces of text. */
const HARMLESS =
  /(?:page|next|continuation|sync|cancel|cancellation|idempotency|first|last|per|bos|eos|pad|stop|max)token$/;
const MOST_REMEMBERED = 4096;

const verdicts = new Map<string, boolean>();

/** Whether a field's name says that its value is a credential, in any of the usual ways to write names. */
export function isSensitiveName(name: string): boolean {
  if (name.length > 64) return false;
  let verdict = verdicts.get(name);
  if (verdict === undefined) {
    const letters = name.toLowerCase().replace(/[^a-z]/g, "");
    verdict = SENSITIVE.test(letters) && !HARMLESS.test(letters);
    if (verdicts.size === MOST_REMEMBERED) verdicts.clear();
    verdicts.set(name, verdict);
  }
  return verdict;
}
