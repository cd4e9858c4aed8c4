// Decides which lines of a file may hold a secret. Most passwords have no shape, so only their place gives them away.
import { languageOf } from '../../../syntax/languages/index.js';
import { fileNameOf } from '../../../text/paths.js';
import type { CodeFile } from '../../text/code-file.js';

export const HIDES = { nothing: 0, values: 1, all: 2 } as const;

const SECRET_FILE =
  /^\.env|\.env$|^[._](?:netrc|pgpass|htpasswd|git-credentials|vault[-_]pass\w*)$|^id_(?:rsa|dsa|ecdsa|ed25519)|^ssh_host_.*_key$|\.(?:pem|key|p8|p12|pfx|pk8|ppk|jks|jwks?|keystore|keytab|asc|gpg|secret)$/i;
const SECRET_FOLDER = /(?:^|\/)(?:\.envs?|\.ssh)\//;
const FILE_OF_SECRETS = /(?:^|\/)\.?secrets?\/|(?:secret|credential|password|passwd|token|api.?key)s?(?:\.[\w.-]+)?$/i;

const NAMES_SECRET =
  /passw|passphrase|passcode|secret(?!ar)|token(?!i[sz])|credential|authorization|auth ?= ?\(|(?<![a-z])(?:pwd?|psk|dsn|salt)(?![a-z])|(?<!mon|don|tur|hoc|joc|whis)key(?:s|file|store|pass|id)?(?![a-z])|(?<!by|com)pass(?![a-z])(?:(?<=\wpass)|(?=["']?\s*[:=]))/i;
/** In source code, `auth` is mostly a module or a decorator. */
const NAMES_LOGIN =
  /(?<![a-z])(?:auth|login|pin|cookie|webhook(?:.?url)?)["']?\s*[:=]|identified by|\s(?:-u|--user)\s+\S+:/i;

const DATA_GRAMMARS = new Set(['yaml', 'json', 'toml', 'hcl', 'bash']);
const OTHER_SOURCE = /\.(?:swift|scala|dart|lua|exs?|erl|hs|ml|clj|mm?|r|jl|zig|fs|vb|groovy|pl|pm|sol)$/i;

const KEY_BEGINS = /-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY/;
const KEY_ENDS = /-----END [A-Z0-9 ]{0,30}PRIVATE KEY/;
/** `API_KEYS = [`, but not `def check(key):` or `if (token) {`. */
const CODE_GOES_ON = /(?:[[(\\+=]|(?:[=:] ?|[\w\]>])\{)$/;
const HAS_MEMBERS = /^\s*(?:- )?["']?[\w.@/-]+["']?\s*[:=]|[{[(>:]$/;
const TEXT_FOLLOWS = /[:-]\s+(?:[!&]\S+\s+)?[|>][-+\d]{0,2}(?:\s+#.*)?$/;
const SECTION = /^\s*\[\[?[\w .:"'/@-]+\]\]?\s*(?:[#;].*)?$/;
/** A setting's value may stand a few lines from its name: `name: DB_PASSWORD`, `type: text`, `value: …`. */
const VALUE_OF_NAMED = /^\W*\w{0,20}(?:value|default)["']?\s*[:=>]/i;
const LINES_FROM_NAME = 3;
const MAX_LINE_END = 200;

/** Nothing is ever quoted from such a file. */
export const isSecretFile = (path: string): boolean => SECRET_FILE.test(fileNameOf(path)) || SECRET_FOLDER.test(path);

export const namesSecret = (text: string): boolean => NAMES_SECRET.test(text.replace(/(?<=[a-z])(?=[A-Z])/g, '_'));

/** A shell script counts as configuration, since its values need no quotes. */
export function isSource({ path, file }: CodeFile): boolean {
  const grammar = languageOf(path, file.text)?.grammar;
  return grammar ? !DATA_GRAMMARS.has(grammar) : OTHER_SOURCE.test(path);
}

/** The line on which the string starts that this line starts inside of. Lines count from 0. */
export function startOfStringAround({ code, file }: CodeFile, line: number): number | null {
  const start = file.offsetOfLine(line);
  const token = code?.overlapping({ start, end: start + 1 });
  const from = code && token && token.end > token.start ? code.offsetsAt(token.start).start : start;
  if (from >= start) return null;
  const character = file.characterAtOffset(from);
  return file.linesOf({ unit: 'characters', start: character, end: character }).start_line - 1;
}

/** What ends the value that this line leaves open. */
function closerOf(line: string): string | undefined {
  const unpaired = ['"""', "'''", '`'].find((mark) => line.split(mark).length % 2 === 0 && !line.includes('```'));
  const quote = /^[^"']*[:=]\s*(?:(")[^"]*|(')[^']*)$/.exec(line.slice(-MAX_LINE_END));
  return (
    /<<[-~]?\s?["']?([A-Za-z_]\w*)/.exec(line)?.[1] ??
    unpaired ??
    quote?.[1] ??
    quote?.[2] ??
    BRACKETS[line.at(-1) ?? '']
  );
}

const BRACKETS: Record<string, string> = { '[': ']', '(': ')' };

/** One of `HIDES` for each line, from the top. The file is read only as far as lines are asked for. */
export function* secretLines(version: CodeFile, lines: readonly string[]): Generator<number> {
  const { path, file, code } = version;
  const isProgram = isSource(version);
  const isKubernetesSecret = !isProgram && /\bkind["']?:\s*["']?Secret\b/.test(file.text);
  const isAllSecret =
    !isProgram && (FILE_OF_SECRETS.test(path) || (/\.[ct]sv$/i.test(path) && namesSecret(lines[0] ?? '')));
  const hides = new Uint8Array(lines.length).fill(isAllSecret ? HIDES.values : HIDES.nothing);
  const hide = (at: number, level: number): void => {
    hides[at] = Math.max(hides[at] ?? 0, level);
  };
  const keyEnd = lines.findLastIndex((line) => KEY_ENDS.test(line));

  let [isInKey, isInSection, isNext, goesOn, lastName] = [false, false, false, false, -Infinity];
  /** Lines that are indented by more than these belong to a secret, and are part of its text. */
  let [membersOf, textOf] = [Infinity, Infinity];
  let closer: string | undefined;
  for (const [at, untrimmed] of lines.entries()) {
    // A line can still hide the one above it, so only the one above that is settled.
    if (at >= 2) yield hides[at - 2] as number;
    const line = untrimmed.trimEnd();
    if (line === '') continue;
    const stringStart = isProgram ? startOfStringAround(version, at) : null;
    const isCode = isProgram && stringStart === null;
    // YAML lets the items of a list stand at the depth of its key.
    const indent = line.search(/\S/) + (!isCode && /^\s*- /.test(line) ? 0.5 : 0);
    if (indent <= membersOf && !/^\s*#/.test(line)) membersOf = Infinity;
    if (indent <= textOf) textOf = Infinity;
    const isNaming =
      namesSecret(line) ||
      (!isCode && NAMES_LOGIN.test(line)) ||
      (isKubernetesSecret && /^\W*(?:data|stringData)\b/.test(line));
    if (!isProgram && SECTION.test(line)) isInSection = isNaming;

    if (isNaming || isNext || isInSection || indent > membersOf) hide(at, HIDES.values);
    if (stringStart !== null && hides[stringStart]) hide(at, HIDES.values);
    if (at - lastName <= LINES_FROM_NAME && VALUE_OF_NAMED.test(line)) hide(at, HIDES.values);
    if (isNaming && at > 0 && VALUE_OF_NAMED.test(lines[at - 1] as string)) hide(at - 1, HIDES.values);
    const isText = closer !== undefined || goesOn || indent > textOf;
    isInKey ||= KEY_BEGINS.test(line);
    if (isInKey || isText) hide(at, HIDES.all);

    if (KEY_ENDS.test(line) || at > keyEnd) isInKey = false;
    // A parser knows where a string ends, and a bracket in code holds more than text.
    const mayOpen = hides[at] !== HIDES.nothing && !(isProgram && code && !code.hasErrors);
    if (closer === undefined)
      closer = mayOpen && !isText && !(isCode && /[[(]$/.test(line)) ? closerOf(line) : undefined;
    else if (line.includes(closer)) closer = undefined;
    goesOn = mayOpen && !isCode && line.endsWith('\\');
    const end = line.slice(-MAX_LINE_END);
    if (hides[at] && !isCode && TEXT_FOLLOWS.test(end)) textOf = Math.min(textOf, indent);
    const hasMembers = isCode ? CODE_GOES_ON.test(end) : HAS_MEMBERS.test(line);
    if (isNaming && hasMembers) membersOf = Math.min(membersOf, indent);
    if (isNaming) lastName = at;
    isNext = isNaming;
  }
  yield* hides.slice(-2);
}
