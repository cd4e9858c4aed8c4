// Every list of names and wordings that decides what is a document or a mention. Entries are regular expressions.

const anyOf = (list: string): string => `(?:${list.trim().split(/\s+/).join('|')})`;
const pattern = (source: string): RegExp => new RegExp(source, 'i');

const folder = (list: string): string => `(?:^|/)${anyOf(list)}/`;
/** `README` stands for `README.md` and `README.fr.md`. */
const file = (list: string): string => `(?:^|/)${anyOf(list)}(?:\\.[^/]*)?$`;
/** A word of a file's or a folder's name. */
const word = (list: string): string => `(?<![a-z0-9])${anyOf(list)}(?![a-z0-9])`;
/** `.ts` alone is no file's name. */
const ending = (list: string): RegExp => pattern(`.\\.${anyOf(list)}$`);
const either = (...sources: string[]): RegExp => pattern(sources.join('|'));

export const MARKDOWN_FILE = /\.(?:md|mdx|mdc|markdown)$|(?:^|\/)\.(?:cursor|windsurf|cline)rules$/i;

export const AGENT_FILE = either(
  file('agents? claude gemini skill copilot-instructions \\.(?:cursor|windsurf|cline)rules'),
  folder(`skills \\.clinerules \\.kiro/steering \\.github/(?:instructions|prompts|agents|chatmodes)
    \\.(?:claude|cursor|agents?|codex|gemini|opencode|windsurf|roo|amazonq|continue|augment|kilocode|trae)/(?:rules[\\w-]*|commands?|agents?|prompts|workflows)`),
);

export const LIVING_DOCUMENT = either(
  file(`readme(?:[-_][\\w-]+)? architecture contributing development developing developers? hacking testing security install
    installation building setup usage quick[-_]?start getting[-_]started releasing maintaining conventions
    style[-_]?guide guidelines troubleshooting onboarding deployment configuration faq`),
  // A `docs` in a tool's dot-folder holds what that tool was once asked to do.
  `^(?!\\.(?!github/))(?:.*/)?${anyOf('docs? documentation')}/`,
  folder('[^/]*wiki'),
);

const DATE = '(?<!\\d)(?:19|20)\\d\\d(?:[-_./]\\d\\d[-_./]\\d\\d|[-/][01]\\d|[01]\\d[0-3]\\d)(?!\\d)';

export const RECORD = either(
  // A lone `SPEC.md` describes the project as it is.
  word(`change-?logs? changesets? release[-_\\x20]?notes migrations? migrating upgrading upgrade[-_]guide
    plans? planning specs?(?!(?<=(?:^|/)spec)\\.md$) adrs? rfcs? decisions? proposals? prds? audits? reports?
    post-?mortems? retros? retrospectives? investigations? hand-?offs? archived? archives`),
  file('changes history news releases upgrade'),
  folder(`_?posts blogs? news releases old drafts? thoughts journal meetings? versioned_docs v?\\d+\\.[\\dx.]+`),
  DATE,
);

/** These are as often about a feature of that name. Only their links are read, which have to work either way. */
export const PERHAPS_RECORD = either(
  word('roadmaps? todos? backlog research analysis deprecated legacy'),
  file('[^/]*[-_]summary'),
  folder('reviews history designs? tasks issues tickets bugs bug-?fixes incidents brainstorms'),
);

/** Its paths and commands are those of the project that is made from it. */
export const TEMPLATE_FOLDER = pattern(folder('templates?'));

/** The README of a module is no record, though the module is called `reports` or `tasks`. */
export const MODULE_README = pattern(
  `^${anyOf('src lib libs app apps packages crates internal pkg cmd services modules')}/(?:(?!${anyOf('docs? specs? plans? adrs? rfcs? archived?')}/)[^/\\d]+/)+readme\\.md$`,
);

/** A line near the top, such as `**Status:** accepted`. */
export const RECORD_HEADER = /^[ >*_|-]{0,8}(?:date|status)[*_]{0,2} ?:/im;
export const HEADER_LINES = 15;

/** Their Markdown is about some other project. */
export const FOREIGN_FOLDER = pattern(
  folder(`_*fixtures?_* test[-_]?data __snapshots__ golden evals?/files vendor vendored third[-_]?party
    node_modules site-packages`),
);

/** What these hold is a sample: of another project or, with a date, of what some tool writes. */
export const EXAMPLE_FOLDER = either(
  folder('examples? samples? demos? templates?'),
  FOREIGN_FOLDER.source,
  `${DATE}[^/]*/`,
);

export const SOURCE_FILE = ending(`py pyi [cm]?[jt]s [jt]sx vue svelte astro go rs java kts? scala groovy cs fs swift
  mm? [ch] cc [ch]pp [ch]xx rb rake php sh bash zsh ps1 lua dart exs? erl hs ml clj zig jl r pl sql proto tf s?css`);

/** A link may name a key of these, as it names a definition of a source file. */
export const DATA_FILE = ending('jsonc? ya?ml toml hcl');

export const BINARY_FILE = ending(`png jpe?g gif webp avif ico icns svg pdf mp[34] mov webm wav ogg woff2? [ot]tf eot
  zip t?gz bz2 xz br jar wasm bin exe dll so dylib db sqlite parquet onnx`);

/** Any project has these, so without a folder they may well mean the reader's own. */
export const GENERIC_FILE = pattern(
  `^${anyOf(`main index app application server client cli lib mod init __init__ __main__ setup config settings utils?
    helpers? types constants models? views routes? schema page layout handler middleware tests? conftest example demo
    script run build install foo bar file styles? readme agents claude gemini skill contributing changelog license
    todo plan notes spec tasks design requirements`)}\\.\\w+$`,
);

export const CONVENTIONAL_FOLDER = pattern(
  `^${anyOf(`src source lib libs app apps bin cmd pkg internal packages dist build out target tmp temp logs? data docs?
    tests? __tests__ specs? e2e fixtures examples? scripts tools utils config public static assets images templates
    components pages views routes models services controllers helpers api types vendor node_modules tasks plans agents commands skills hooks rules references plugins`)}$`,
);

/** `.claude` and `.claude/agents`, which any user of that tool may have. */
export const TOOL_FOLDER = /^\.[^/.][^/]*(?:\/[^/]+)?$/;

const phrases = (list: string): RegExp => pattern(`\\b${anyOf(list).replaceAll('~', ' ')}(?!\\w)`);

/** `~` is a space. "Legacy" and "examples" are left out: they mostly describe code that is still there. */
export const PAST_OR_EXAMPLE =
  phrases(`no~longer formerly former previously originally historically in~the~past prior~to
  (?:we|it|they|this)~used~to used~to~(?:be|live|have|hold|contain|exist) removed deleted renamed moved lived
  replace[sd] superseded deprecated obsolete retired was were
  e\\.g\\.? example examples\\**: for~instance hypothetical imagine suppose`);

export const CHECKED_OR_STRUCK = /^[\s>]*(?:[-*+]|\d+[.)])\s+\[[ xX]\]|[❌☐☑]|~~\S/;

/** `pnpm install` is not a script, even where a script has that name. */
export const PACKAGE_MANAGER_COMMAND = pattern(
  `^${anyOf(`install i ci add remove update upgrade link unlink publish pack version audit outdated exec dlx x init
    create why list setup deploy`)}$`,
);

/** `bun test` runs Bun's own tests, where `yarn test` runs the script. */
export const BUN_COMMAND = /^(?:test|build)$/;

/** The languages of fences that hold commands, and of those that hold a directory tree. */
export const SHELL_FENCE =
  /^(?:|sh|bash|zsh|fish|shell|shell-?session|console|terminal|powershell|pwsh|cmd|text|txt)$/i;
export const TREE_FENCE = /^(?:|text|txt|plain|plaintext|tree|sh|bash|shell|console|md|markdown)$/i;
