// Finds and redacts text that looks like a credential.
// Every pattern starts on a literal and bounds its repeats, so a search stays linear on any text.

export const REDACTED = '[redacted]';

interface CredentialShape {
  /** Completes "It has the shape of …". */
  name: string;
  pattern: RegExp;
  /** Given the pattern's first group, rules out a placeholder or an ordinary word. */
  isSecret?: (value: string) => boolean;
}

const PLACEHOLDER_MARK = /^[$<{[(%*.…:]|^\W*$|^(.)\1*$|x{4}|\*{3}|\.{3}/i;
const PLACEHOLDER_WORD =
  /^(?:(?:your|my|the|an?|some|db|user)[-_]?)?(?:pass(?:word|wd)?|pwd?|secret|token|key|api[-_]?key|value|redacted|placeholder|example|hidden|masked|null|none|nil|true|false|undefined|string|required|optional)(?:[-_]?here)?$|^your[-_]/i;
const SETTING_NAME = /^[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+$/;
const CODE_REFERENCE = /^[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)+$|^[A-Za-z_][\w.]*[([]|^(?:https?|arn|vault):/;
/** What a secret is called or where it is kept, such as `access_token` or `projects/7/secrets/db`. */
const NAME_OF_SECRET = /^(?:access|refresh|id|auth|api|reset|session|csrf)[-_]?token$|^x-[a-z-]+$/i;
const STORE_PATH = /^[a-z\d._-]*(?:\/[a-z\d._-]+){2,}$/;
const ALGORITHM =
  /^(?:[a-z]+[-_])*(?:argon2|pbkdf2|oauth2?|sha-?\d|aes-?\d|rsa-?\d|[ehpr]s\d{3}|ed25519|base64|x\.?509|uuid)/i;
const QUANTITY = /^v?\d+(?:-\d+)?-?[a-z]+(?:-[a-z]+)*$/i;

const isPlaceholder = (value: string): boolean =>
  PLACEHOLDER_MARK.test(value) || PLACEHOLDER_WORD.test(value) || SETTING_NAME.test(value);

const isLiteral = (value: string): boolean =>
  !isPlaceholder(value) && ![CODE_REFERENCE, NAME_OF_SECRET, STORE_PATH].some((name) => name.test(value));

/** A colon is often followed by prose ("Password: checked on login"), so there a value must also look random. */
const isRandomLooking = (value: string): boolean =>
  isLiteral(value) &&
  /[a-z]/i.test(value) &&
  /\d/.test(value) &&
  !ALGORITHM.test(value) &&
  !QUANTITY.test(value) &&
  !/^[\w.-]*(?:\/[\w.-]+)+\.[a-z]{1,5}(?::[\d-]+)?$/.test(value);

const isNotMasked = (value: string): boolean => !/x{8}|X{8}/.test(value);
const hasDigitAndCapital = (value: string): boolean => isNotMasked(value) && /\d/.test(value) && /[A-Z]/.test(value);

const PASSWORD = '(?:pass(?:word|wd|phrase)|pwd|(?:db|smtp|admin|user)_pass)';
const SECRET = `(?:${PASSWORD}|secret|token|(?:api|access|secret|private|account|signing|encryption)[-_ ]?key)`;
/** In 'Token: `Authorization` header', the quoted word is a name, not the secret. */
const NOT_A_NAME = '(?! (?:header|cookie|field|column|claim|(?:query )?param|(?:environment )?variable))';
const unquotedValue = (least: number): string => `([^\\s"'\`,;&]{${least - 1},2048}[^\\s"'\`,;&.)])`;
const assignment = (source: string, isSecret: (value: string) => boolean): CredentialShape => ({
  name: 'a secret in an assignment',
  pattern: new RegExp(source, 'gi'),
  isSecret,
});
const token = (name: string, pattern: RegExp, isSecret = isNotMasked): CredentialShape => ({ name, pattern, isSecret });

const SHAPES: readonly CredentialShape[] = [
  { name: 'a private key', pattern: /-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----[\s\S]*/g },
  token('a private key', /(AGE-SECRET-KEY-1[A-Z0-9]{58})/g),
  token('a GitHub token', /(gh[pousr]_[A-Za-z0-9]{30,255}|github_pat_\w{22,255})/g),
  token('a GitLab token', /(gl(?:pat|ptt|rt|dt)-[\w-]{20,255})/g),
  token('an AWS access key', /(?<![A-Za-z0-9])((?:AKIA|ASIA)[A-Z0-9]{16})(?![A-Za-z0-9])/g),
  token('a Slack token', /(x(?:ox[abeprs]|app)-\d[A-Za-z0-9-]{9,255})/g),
  token('a Slack webhook', /(hooks\.slack\.com\/services\/T\w{5,20}\/B\w{5,20}\/\w{16,64})/g),
  token('a Stripe key', /(?<![A-Za-z0-9])((?:[sr]k_(?:live|test)|whsec)_[A-Za-z0-9]{16,255})/g),
  token('a model provider key', /(?<![A-Za-z0-9])((?:sk-|gsk_|xai-|pplx-)[\w-]{20,255})/g, (value) => {
    return hasDigitAndCapital(value) || /-[a-f0-9]{32}/.test(value);
  }),
  token('a Google key', /(AIza[\w-]{35}|GOCSPX-[\w-]{24,64}|ya29\.[\w-]{30,512})/g),
  token('a package registry token', /(npm_[A-Za-z0-9]{36}|pypi-Ag[\w-]{40,512}|dckr_pat_[\w-]{24,64})/g),
  token('a Hugging Face token', /(?<![A-Za-z0-9])(hf_[A-Za-z0-9]{34,64})/g),
  token('a SendGrid key', /(SG\.[\w-]{20,24}\.[\w-]{39,50})/g),
  token('a provider token', /(shp(?:at|ss|ca|pa)_[a-f0-9]{32}|do[opr]_v1_[a-f0-9]{64}|hvs\.[\w-]{24,255})/g),
  token('a provider token', /((?:lin_api_|ntn_|sbp_|glsa_|sntry[su]_|ATATT3|dp\.pt\.)[\w=-]{36,255})/g),
  token('a provider token', /(sq0(?:atp|csp)-[\w-]{22,43}|PMAK-[a-f0-9]{24}-[a-f0-9]{34}|NRAK-[A-Z0-9]{27})/g),
  token('a provider token', /(?<![A-Za-z0-9])((?:dapi|SK)[a-f0-9]{32})(?![A-Za-z0-9])/g),
  { name: 'a JSON Web Token', pattern: /(?<![\w-])eyJ[\w-]{7,4096}\.[\w-]{8,16384}\.[\w-]{0,2048}/g },
  token('an authorization header', /(?:[Bb]earer|Basic) ([\w+/.~-]{16,2048}={0,2})/g, (value) => {
    return (hasDigitAndCapital(value) || /^[a-f0-9]{32,}$/.test(value)) && isRandomLooking(value);
  }),
  {
    name: 'a password in a URL',
    pattern: /:\/\/[^\s:/@]{0,256}:([^\s/]{1,256})@/g,
    isSecret: (value) => !isPlaceholder(value),
  },
  assignment(
    `${SECRET}["']?[ \\t]{0,8}(?::=|=>|[=:])[ \\t]{0,8}["'\`]([^\\s"'\`]{4,2048})["'\`]${NOT_A_NAME}`,
    isLiteral,
  ),
  // A password with spaces needs an equals sign and quotes. An unquoted one must end its statement.
  assignment(`${PASSWORD}[ \\t]{0,8}=[ \\t]{0,8}["']([^\\n"']{4,256})["']`, isLiteral),
  assignment(`${PASSWORD} = ${unquotedValue(6)}(?=;|\\r?\\n|$)`, isLiteral),
  assignment(`(?<![:\\w])${PASSWORD}:(?!:)${unquotedValue(6)}`, isRandomLooking),
  assignment(`${PASSWORD}=(?!=)${unquotedValue(4)}`, isLiteral),
  assignment(`${SECRET}=(?!=)${unquotedValue(8)}`, isLiteral),
  assignment(`${SECRET}["']?(?:[ \\t]{0,8}=[ \\t]{0,8}|[ \\t]{0,8}:[ \\t]{1,8})${unquotedValue(6)}`, isRandomLooking),
];

/** A quick test that rules out nearly all text. Every shape above matches HINT, and has PUNCTUATION or a long word. */
const mayHaveCredential = (text: string): boolean => (PUNCTUATION.test(text) || hasLongWord(text)) && HINT.test(text);

const PUNCTUATION = /[=:]|-----/;
const HINT =
  /[_-]|A[KS]IA|AIza|ATATT|SK[a-f\d]|dapi|hooks\.slack|(?:ya29|SG|hvs|dp)\.|eyJ|bearer |basic |:\/\/|pass|pwd|secret|token|key/i;

const LONG_WORD = 15;
const IN_WORD = Uint8Array.from({ length: 128 }, (_, code) => Number(/[\w+~-]/.test(String.fromCharCode(code))));

/** Tests each window from its end, which skips most characters. A regex takes ten times as long. */
function hasLongWord(text: string): boolean {
  for (let start = 0; start + LONG_WORD <= text.length; ) {
    let at = start + LONG_WORD - 1;
    while (at >= start && IN_WORD[text.charCodeAt(at)] === 1) at--;
    if (at < start) return true;
    start = at + 1;
  }
  return false;
}

function* secretsIn(text: string, shape: CredentialShape): Generator<[start: number, end: number]> {
  for (const match of text.matchAll(shape.pattern)) {
    const value = match[1] ?? match[0];
    if (shape.isSecret?.(value) === false) continue;
    const start = match.index + match[0].lastIndexOf(value);
    yield [start, start + value.length];
  }
}

/** Names the first credential shape in the text, such as "a GitHub token", without repeating it. */
export function findCredential(text: string): string | null {
  if (!mayHaveCredential(text)) return null;
  return SHAPES.find((shape) => text.search(shape.pattern) !== -1 && !secretsIn(text, shape).next().done)?.name ?? null;
}

export function redact(text: string): string {
  // Finding that there is none is several times cheaper than collecting all.
  if (findCredential(text) === null) return text;
  const secrets = SHAPES.flatMap((shape) => [...secretsIn(text, shape)]).sort((a, b) => a[0] - b[0]);
  let redacted = '';
  let done = 0;
  for (const [start, end] of secrets) {
    if (start >= done) redacted += `${text.slice(done, start)}${REDACTED}`;
    done = Math.max(done, end);
  }
  return redacted + text.slice(done);
}
