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

/** JSON Web Tokens, and the keys of services that give theirs a prefix. */
export const KNOWN_SECRETS =
  /\b(?:(?<!-)eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*|[sr]k_(?:live|test)_\w{8,}|sk-[\w-]{20,}|gh[pousr]_\w{20,}|github_pat_\w{20,}|xox[abeprs]-[\w-]{10,}|AIza[\w-]{30,})/g;
/** Addresses whose path is the secret. */
export const SECRET_PATHS =
  /(?<=\/\/hooks\.slack\.com\/(?:services|triggers|workflows)\/)[\w/-]+|(?<=\/\/api\.telegram\.org\/bot)[\w:-]+|(?<=\/\/discord(?:app)?\.com\/api\/webhooks\/\d+\/)[\w-]+/g;
