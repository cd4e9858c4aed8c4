// Whether edited text differs only in the versions of dependencies, images and actions.
import { lengthOf } from '../../collections/ranges.js';
import type { Tokens } from '../../syntax/tokens.js';
import { fileNameOf } from '../../text/paths.js';
import type { TextFile } from '../text/changed-files.js';
import type { Piece } from './source.js';

/** A file as tokens of code, or else as lines. */
export type Tokenised = TextFile & { tokens: Tokens };

const MANIFEST =
  /^(?:package(?:-lock)?\.json|(?:composer|deno|jsr|vcpkg)\.json|pyproject\.toml|setup\.(?:py|cfg)|Pipfile|tox\.ini|(?:.*(?:requirements|constraints).*\.(?:txt|in))|environment\.ya?ml|Cargo\.toml|go\.mod|Gemfile|Podfile|.*\.gemspec|pom\.xml|.*\.gradle(?:\.kts)?|.*\.versions\.toml|build\.sbt|.*\.(?:csproj|props)|(?:Chart|pubspec|\.pre-commit-config)\.ya?ml|mix\.exs|Package\.swift|\.tool-versions)$/;
const IN_REQUIREMENTS = /(?:^|\/)requirements\/[^/]+\.(?:txt|in)$/;
/** In a program, `"1.2.3"` may be anything. */
const PROGRAM = /\.(?:py|[cm]?[jt]sx?|go|rs|java|kt|cs|c|h|cc|cpp|hpp|rb|php|swift|dart|scala)$/;
/** Longer lines are data. */
const MAX_LINE = 2000;

const NUMBER = String.raw`\d+(?:\.(?:\d+|[x*])){0,2}`;
const SUFFIX = String.raw`(?:[-.]?(?:a|b|rc|alpha|beta|post|dev|next|canary)(?:\.?\d+){0,3}|-(?:0\.)?\d{14}-[\da-f]{12}|\.(?:Final|RELEASE|GA))?(?![\w]|\.\d)`;
const version = (before: string, number = NUMBER): RegExp => new RegExp(`(?<=${before})${number}${SUFFIX}`, 'g');
/** `1.2.3`, `v1.2` or `20.x`, and not `1.2` or `10.0.0.1`. */
const UNMISTAKABLE = version(
  String.raw`^|[^\w./]`,
  String.raw`(?:v?\d+(?:\.\d+)?\.x|v\d+\.\d+(?:\.\d+)?|\d+\.\d+\.\d+)`,
);
/** `>=8.0` or `^2`. A condition on the interpreter says where a dependency is used. */
const BOUND = version('(?<!_version ?)(?:[=~!<>]=|~>|(?<![=~!<>])[<>^~]) ?v?');
const COMMIT = /(?<=@|rev: |^"?)[\da-f]{40}\b/g;
const DIGEST = /(?<=@sha256:)[\da-f]{64}\b/g;

interface Rule {
  /** Null for every line of a manifest. */
  line: RegExp | null;
  versions: RegExp[];
}

/** What is around a version stays, so that `>=` to `==`, or a tag to a commit, is an edit. */
const RULES: Rule[] = [
  {
    line: /\b(?:python|go|node|deno|bun|ruby|java|dotnet|php)(?:[-_]?versions?)?["']?\s*[:=]/i,
    versions: [UNMISTAKABLE, version('["\']', String.raw`\d+\.[\dx]+`)],
  },
  { line: null, versions: [UNMISTAKABLE, BOUND, COMMIT] },
  {
    line: /\buses["']?:/,
    versions: [COMMIT, DIGEST, version('@(?:release/)?v?'), version(String.raw`docker://\S{1,200}:v?`)],
  },
  { line: /\bsource\s*=/, versions: [version(String.raw`\?ref=v?`, String.raw`\d+\.\d+\.\d+`)] },
  {
    line: /^\s*FROM\s|(?:\b|_)(?:image\w*|container|runs-on|os)["']?\s*[?:]?[:=]|\bdocker pull\b/i,
    versions: [
      DIGEST,
      version(String.raw`(?<![\w.:-])[a-z][\w.-]{0,100}:v?`, `(?!\\d{4})${NUMBER}(?![\\d.]*[/:])`),
      version(String.raw`\b(?:alpine|debian|ubuntu|macos|windows|jdk|jre)-?`),
    ],
  },
  {
    line: /\b(?:pip3?|pipx|uv|npm|npx|yarn|pnpm|deno|bunx?|go|cargo|gem) /,
    versions: [version(String.raw`\w(?:@[v^~]?|[=~>]=)`)],
  },
  {
    line: /^(?!.*(?:min|max|tls|ssl|api|schema|protocol)[\w-]{0,20}version).*?(?:version|\btag|\brev)["']?\s*[:?]?[:=]/i,
    versions: [UNMISTAKABLE, BOUND],
  },
];
/** Cargo's `serde = "1.0"` and Maven's `<version>4.13</version>` are versions by their place alone. */
const BY_PLACE = [
  {
    file: /^(?:Cargo\.toml|Pipfile|.*\.versions\.toml)$/,
    line: /^[\w-]+\s*=\s*(?:"|\{.*\bversion\b)/,
    versions: [version('["\']')],
  },
  { file: /^pom\.xml$|\.(?:csproj|props)$/, line: /version>|Version=/, versions: [version('version>|Version="')] },
  { file: /\.gradle(?:\.kts)?$/, line: /["'][\w.-]+:[\w.-]+:/, versions: [version(String.raw`\w:`)] },
  { file: /^go\.mod$/, line: /./, versions: [version('^go |^toolchain go'), /(?<=\/v)\d+(?= )/g] },
  { file: /\.tf$/, line: /= "[~>]/, versions: [BOUND] },
  { file: /-wrapper\.properties$/, line: /Url=/, versions: [version('(?:gradle|maven)[-/]')] },
];

function withoutVersions(text: string, line: string, path: string): string {
  const name = fileNameOf(path);
  const isManifest = MANIFEST.test(name) || IN_REQUIREMENTS.test(path);
  if (line.length > MAX_LINE || (!isManifest && PROGRAM.test(name))) return text;
  const rules = [...RULES, ...BY_PLACE.filter(({ file }) => file.test(name))];
  return rules
    .filter((rule) => (rule.line ? rule.line.test(line) : isManifest))
    .flatMap(({ versions }) => versions)
    .reduce((masked, pattern) => masked.replace(pattern, pattern === COMMIT ? '\u0001' : '\0'), text);
}

export function differsOnlyInVersions(old: Piece<Tokenised>, now: Piece<Tokenised>): boolean {
  const [was, is] = [old.source.tokens.overlapping(old), now.source.tokens.overlapping(now)];
  if (lengthOf(was) !== lengthOf(is)) return false;
  const masked = ({ tokens, file, path }: Tokenised, token: number): string => {
    const { start, end } = tokens.offsetsAt(token);
    const lines = file.text.slice(
      file.text.lastIndexOf('\n', start) + 1,
      file.text.indexOf('\n', end) + 1 || undefined,
    );
    return withoutVersions(tokens.texts[token] ?? '', lines.trimEnd(), path);
  };
  // A slice has the shape between its tokens too.
  const [before, after] = [old.source.tokens.slice(was.start, was.end), now.source.tokens.slice(is.start, is.end)];
  const [oldParts, newParts] = [before.split('\0'), after.split('\0')];
  let edited = 0;
  for (let at = 0; at < lengthOf(was); at++) {
    if (old.source.tokens.texts[was.start + at] === now.source.tokens.texts[is.start + at]) continue;
    if (masked(old.source, was.start + at) !== masked(now.source, is.start + at)) return false;
    edited++;
  }
  return edited > 0 && oldParts.filter((part, at) => part !== newParts[at]).length === edited;
}
