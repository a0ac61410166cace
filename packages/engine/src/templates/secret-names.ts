const SECRET =
  /(^|_)(auth|authorization|authentication|cookie|token|jwt|secret|password|passwd|pwd|passphrase|signature|sig|credentials?|session|session_?id|csrf|xsrf|appid|(api|access|secret|private|auth|app|application|subscription|functions|license|rapidapi|master)_?key|(access|api|auth|csrf)token)$/;
const ONLY_A_PLACE = /(^|_)(next|page|pagination|continuation|cursor|sync|delta|idempotency|allow)_/;

/** Whether a header, a parameter or a field of this name holds a secret, going by what APIs call theirs. */
export function isSecretName(name: string): boolean {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .toLowerCase()
    .replace(/[^a-z\d]+/g, '_')
    .replace(/_$/, '');
  return SECRET.test(words) && !ONLY_A_PLACE.test(words);
}
