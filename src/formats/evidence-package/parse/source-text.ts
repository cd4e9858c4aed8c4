// Tells pasted code from prose about code. Prose may name a function, a route or a placeholder, so each shape asks
// for a whole construct. Every repeat is bounded, which keeps a search linear on any text.

import { once } from '../../../collections/memo.js';

interface SourceShape {
  /** Completes "It reads like …". */
  name: string;
  patterns: readonly RegExp[];
}

const pattern = (flags: string, ...parts: string[]): RegExp => new RegExp(parts.join(''), flags);
const { raw } = String;

const NAME = raw`[A-Za-z_$][\w$]{0,80}`;
const DOTTED = raw`[A-Za-z_$][\w$]{0,80}(?:(?:\.|::|->)[\w$]{1,80}){0,8}`;
const ARGUMENTS = raw`\([^\n]{0,200}?\)`;
const LINE = raw`^[ \t]{0,40}`;
const LINE_END = raw`[ \t]{0,8}\r?$`;
/** After `{`: the rest of a block, and not a placeholder such as `{id}`. */
const BLOCK = raw` ?\{(?![\w.-]{1,60}\})`;

/** What follows `in`: a call, an index or a dotted name. A plain word could be English. */
const EXPRESSION = raw`${NAME}(?:[([]|\.[A-Za-z_])`;
const FOR_IN = raw` (?:async )?for \(?${NAME}(?:, ?${NAME}){0,4}\)? in `;
const NO_BRACKET = raw`[^()[\]{}\n]`;
const bracketed = (inside: string): string => raw`[([{](?:${inside}){0,80}[)\]}]`;
/** After an opening bracket: it is still open at `for`, unlike the one in "see lend(book) for details in". */
const STILL_OPEN = `(?:${NO_BRACKET}|${bracketed(`${NO_BRACKET}|${bracketed(NO_BRACKET)}`)}){1,120}?${FOR_IN}`;
const SHELL_BREAK = raw`(?: ?; ?|[ \t]{0,8}\r?\n\s{0,40})`;
/** A key with no space in it, and no value on its line. Comments may follow it. */
const YAML_PARENT = raw`[a-z_][\w.-]{0,60}:[ \t]{0,8}\r?\n(?: {0,48}#[^\n]{0,200}\n){0,5}`;
/** A key whose value is no sentence: one word, or something quoted or bracketed. */
const YAML_PAIR = raw`[a-z_][\w.-]{0,60}: (?:\S{0,200}[^\s.,;]|["'[{][^\n]{1,200}["'\]}])${LINE_END}`;

const TABLE = raw`[\w."\x60[\]]{1,120}`;
const COLUMN = raw`(?:\w{1,30}\([^()]{0,80}\)|[\w."\x60*]{1,120})(?: [-+*/] [\w.]{1,120})?(?: [Aa][Ss] \w{1,60})?`;
const COLUMNS = raw`${COLUMN}(?:,\s{0,20}${COLUMN}){0,60}`;
const GAP = raw`\s{1,40}`;
const COMPARISON = raw`\(?[\w."]{1,120}\s{0,4}(?:[=<>]|!=|(?:in \(|like '|is (?:not )?null))`;

const shapes = once((): SourceShape[] => [
  { name: 'a fenced code block', patterns: [/```[\w+#-]{0,20}\r?\n[^`]{1,4000}```/] },
  {
    name: 'a function definition',
    patterns: [
      pattern(
        '',
        raw`\b(?:function\*?|func|fn|fun|sub)(?: \([^()\n]{1,80}\))? ?(?:${NAME})?(?:<[^\n]{1,80}>)? ?${ARGUMENTS}`,
        raw`(?:(?::| ->)? [\w<>[\]()*&|:, ]{1,60})?`,
        raw`\s?\{(?![\w.-]{1,60}\})`,
      ),
      pattern('m', raw`\bdef (?:self\.)?${NAME}[?!]?(?:${ARGUMENTS}(?: ?-> ?[^\n:]{1,80})?(?::|${LINE_END})|\r?\n)`),
      pattern(
        '',
        raw`\b(?:public|private|protected|static|void|int|bool) (?:[\w<>[\],?*]{1,60} ){0,4}\*?${DOTTED} ?${ARGUMENTS}(?: throws [\w, ]{1,80})?\s{0,8}\{`,
      ),
      pattern('', raw`\) ?=> ?(?:\{(?![\w.-]{1,60}\})|${DOTTED}(?:\(| [-+*/<>=]{1,3} ))`),
      pattern('', raw`\.${NAME}\(${NAME} [-=]> ${DOTTED}`),
      pattern('', raw`[=(,] ?lambda ${NAME}(?:, ?${NAME}){0,4}: \S|\b${NAME} <- function ?\(`),
      pattern('m', raw`${LINE}${NAME}\(\) ?\{\s`),
    ],
  },
  {
    name: 'a comprehension',
    // "[one row for each in stock]" is English, so the loop's variable must be used, or its source be an expression.
    patterns: [
      pattern(
        '',
        raw`[[{(](?=${STILL_OPEN})(?:${NAME}[(:] ?|\d{1,9} ?[-+*/] ?|f["'][^\n{]{0,80}\{(?=\w)){0,3}\(?(${NAME})(?:[.[(),:}][^\n]{0,120}?| (?:[-+*/%]{1,2}|if) [^\n]{1,120}?)?`,
        raw` (?:async )?for \(?(?:${NAME}, ?){0,4}\1(?:, ?${NAME}){0,4}\)? in ${NAME}(?:[\]})([.]| (?:if|for) [^\n]{1,200}[\]})])`,
      ),
      pattern('', raw`(?:[[{]|\w\()(?!\s)${STILL_OPEN}${EXPRESSION}[^\n]{0,200}[\]})]`),
      pattern(
        '',
        raw`[[{(]\r?\n[^\n]{1,160}\n? {0,40}${FOR_IN}\S{1,120}(?:\s{1,40}if [^\n]{1,200})?\r?\n {0,40}[\]})]`,
      ),
    ],
  },
  {
    name: 'a block or closure',
    patterns: [
      pattern(
        '',
        raw`(?:\.${NAME}[?!]?(?:\([^()\n]{0,120}\))? ?(?:\{|do|\()|[\w)] do) ?\|\(?${NAME}(?:\)?, ?\(?${NAME}){0,4}\)?\|`,
      ),
      pattern('m', raw` do\r?\n(?:[ \t][^\n]{0,200}\n){1,40}end${LINE_END}`),
      pattern('', raw`\.${NAME} ?\{ (?:it\.\w|${NAME} -> |\$0)`),
    ],
  },
  {
    name: 'a type definition',
    patterns: [
      pattern(
        '',
        raw`\b(?:class|interface|struct|enum|trait|impl|message) ${NAME}(?:<[^\n]{1,80}>)?(?: (?:extends|implements|for|:) [\w.<>, ]{1,120})?\s?\{(?![\w.-]{1,60}\})`,
      ),
      pattern('m', raw`${LINE}class [A-Z]\w{0,80}(?:\([\w., =]{0,120}\):|:\r?\n[ \t]| < [A-Z][\w:]{0,80}\r?\n)`),
      pattern('', raw`\btype [A-Z]\w{0,80} (?:struct|interface|=)${BLOCK}`),
    ],
  },
  {
    name: 'an import statement',
    patterns: [
      /\bimport (?:type )?(?:\{[^{}]{1,400}\}|\* as \w{1,80}|\w{1,80}) from ['"][^'"\s]{1,200}['"](?:;|\r?\n|$)/,
      pattern('m', raw`${LINE}from [\w.]{1,200} import (?:\*|\w{1,80}(?:, ?\w{1,80}){0,20})${LINE_END}`),
      pattern('m', raw`${LINE}(?:import|using|use|package) (?:static )?\w{1,80}(?:(?:\.|::|\\)[\w*]{1,80}){1,12};`),
      pattern('m', raw`${LINE}import [\w.]{1,200}(?: as \w{1,80})?\r?\n\s{0,40}(?:import|from) [\w.]`),
      /#include ?[<"][\w./-]{1,120}[>"]/,
    ],
  },
  {
    name: 'a variable declaration',
    patterns: [
      pattern('', raw`\b(?:const|var|val|let mut) (?:${NAME}|[{[][\w, ]{1,120}[}\]])(?:: [\w<>[\]]{1,60})? = \S`),
      pattern('m', raw`${LINE}let ${NAME}(?:: [\w<>[\]]{1,60})? = \S`),
      pattern('m', raw`${LINE}${NAME}(?:, ${NAME})? := \S`),
    ],
  },
  {
    name: 'a control statement',
    patterns: [
      pattern(
        '',
        raw`\b(?:if|for|foreach|while|switch|catch) ?${ARGUMENTS}(?:${BLOCK}|\s{1,40}(?:return|throw)\b[^\n;]{0,120};)`,
      ),
      pattern('m', raw`\bif [\w.]{1,80} [!=<>]=? [\w."']{1,80} \{`, raw`|\btry ?\{\s|\} ?else ?\{`),
      pattern(
        'm',
        raw`${LINE}(?:if|elif|for|while|with|try|except)\b[^\n]{0,200}:\r?\n[ \t]{1,40}(?:(?:(?:return|raise)(?: [\w.]{1,80})?|pass|continue|break)(?:[([]| [-+*/] |${LINE_END})|${DOTTED}(?:\(| [-+*]?= ))`,
      ),
      pattern('m', raw`${LINE}if [^\n:]{1,120}: (?:raise [A-Z]\w{0,80}|return ${DOTTED})\(`),
      pattern('m', raw`\bfor (?:${NAME}, )?${NAME} (?:in|:= range) [\w.&()]{1,120} \{\s`),
      pattern('m', raw`${LINE}for ${NAME}(?:, ?${NAME}){0,4} in [^\s:]{1,120}: ${DOTTED}(?:\(| [-+*]?= )`),
      pattern('m', raw`${LINE}(?:if|unless|while|for) [^\n]{1,200}\n(?:[ \t][^\n]{0,200}\n){1,40}end${LINE_END}`),
    ],
  },
  {
    name: 'a shell script',
    patterns: [
      pattern('', raw`\bif \[\[? [^\n]{1,200} \]\]?${SHELL_BREAK}then\b`),
      pattern(
        '',
        raw`\b(?:for \w{1,80} in|for \(\(|while|until) ?[^\n;]{1,200}(?:;[^\n;]{1,80};[^\n;]{1,80}\)\))?${SHELL_BREAK}do\s[^]{1,600}?[;\n]\s{0,40}done(?:$|[;)\x60\r\n]| [<>|&])`,
      ),
      pattern('', raw`; ?do [^\n;]{0,200}\$[A-Za-z_{(][^\n]{0,200}; ?done\b`),
      pattern('', raw`(?:;|\n)\s{0,40}(?:fi|esac)(?:$|[;\r\n])`),
      pattern('', raw`\S \| (?:grep|sed|awk|xargs|sort|uniq|cut|tr|wc|head|tail|jq|tee) (?:-{1,2}\w|['"])`),
    ],
  },
  {
    name: 'a block of YAML',
    // A heading over a list is prose, so it takes two levels of keys, or two keys whose values are no sentences.
    patterns: [
      pattern(
        'm',
        raw`^([ ]{0,40})(?:- )?${YAML_PARENT}(?:\1 [^\n]{1,200}\n){0,20}?\1 {1,8}(?:- )?${YAML_PARENT} {1,48}(?:- )?[a-z_][\w.-]{0,60}:\s`,
      ),
      pattern(
        'm',
        raw`${LINE}(?:- )?${YAML_PARENT}(?: {1,48}(?:- )?| {0,48}- )${YAML_PAIR}\n {0,48}(?:- )?(?:${YAML_PAIR}|${YAML_PARENT})`,
      ),
      pattern('m', raw`${LINE}(?:${YAML_PAIR}|- \S{1,80}\r?)\n {0,48}${YAML_PARENT} {1,48}(?:- )?${YAML_PAIR}`),
      pattern('m', raw`^(?:${YAML_PAIR}\r?\n){3}${YAML_PAIR}|^ {1,40}Type: \w{1,40}::\w`),
      pattern(
        'm',
        raw`${LINE}(?:- )?(?:run: [|>]-?${LINE_END}|uses: [\w./-]{1,120}@\w|apiVersion: \S{1,80}\r?\nkind: )|^ {0,40}steps:\r?\n {0,48}- (?:run|name): `,
      ),
    ],
  },
  {
    name: 'program statements',
    patterns: [
      pattern(
        'm',
        raw`${LINE}(?:(?:return|await|throw|new) ){0,2}${DOTTED}${ARGUMENTS};(?:${LINE_END}| ?\}| ${DOTTED}(?:\(| = ))`,
      ),
      pattern(
        'm',
        raw`${LINE}(?:[\w<>[\]]{1,60} )?${DOTTED} [-+*]?= [^\n;]{1,200};(?:${LINE_END}| (?:return\b|${DOTTED}\())`,
      ),
      pattern('m', raw`${LINE}${DOTTED} = (?:await |new )?${DOTTED}${ARGUMENTS}${LINE_END}`),
      pattern('m', raw`${LINE}return ${DOTTED} (?:[-+*/%<>]|[!=<>]==?|&&|\|\|) ${DOTTED}[^\n;]{0,120};${LINE_END}`),
      pattern('m', raw`\) ?\{\r?\n|; ?\r?\n[ \t]{0,40}\}`),
    ],
  },
  {
    name: 'an SQL statement',
    patterns: [
      // In lower case, "select items from stock" is a sentence, so it takes more, such as a star or a comparison.
      pattern('', raw`\bSELECT${GAP}(?:DISTINCT |TOP \d{1,9} )?${COLUMNS}${GAP}FROM${GAP}[\w"\x60[(]`),
      pattern('', raw`^select ${COLUMN}, ?${COLUMNS} from \w{1,120}$`),
      pattern('i', raw`\bselect${GAP}(?:\*|count\([\w*.]{1,60}\))${GAP}from${GAP}\w`),
      pattern(
        'i',
        raw`\bselect${GAP}(?:distinct )?${COLUMNS}${GAP}from${GAP}${TABLE}(?:;$|(?: \w{1,3})?${GAP}(?:where${GAP}${COMPARISON}|(?:left |inner )?join ${TABLE}(?: \w{1,20})? on ${COMPARISON}|(?:order|group) by \w))`,
      ),
      pattern(
        'i',
        raw`\binsert${GAP}into${GAP}${TABLE}\s{0,40}(?:\([^()]{1,600}\)\s{0,40}(?:values|select)\b|values\s{0,4}\()`,
      ),
      pattern('i', raw`\bupdate${GAP}${TABLE}${GAP}set${GAP}[\w."]{1,120} ?=`),
      pattern('i', raw`\bdelete${GAP}from${GAP}${TABLE}(?:;$|${GAP}where${GAP}${COMPARISON})`),
      pattern(
        'i',
        raw`\bcreate${GAP}table${GAP}(?:if not exists )?${TABLE} ?\(\s{0,40}[\w"\x60]{1,80} {1,40}(?:\w{0,5}int|\w{0,3}serial|\w{0,4}char|text|uuid|numeric|decimal|bool|date|time)`,
      ),
      pattern(
        '',
        raw`\b(?:ALTER TABLE ${TABLE} (?:ADD|DROP|ALTER|RENAME) |(?:DELETE FROM|(?:DROP|TRUNCATE) TABLE(?: IF EXISTS)?) ${TABLE}(?:;|(?<!\.)$)|CREATE (?:UNIQUE )?INDEX ${TABLE} ON )`,
      ),
    ],
  },
  {
    name: 'a script or markup',
    // A tag or two within a sentence is still prose, so it takes elements nested over several lines.
    patterns: [/^#!\/(?:usr|bin)\/|<\?php\s/, /<[a-z]\w{0,20}(?: [^<>]{1,200})?>\r?\n[ \t]{1,40}<[a-z]/],
  },
]);

/** Every shape above has one of these signs or words. Two simple tests are quicker than one that joins them. */
const SIGN = /[({[=;\n<|#]/;
const WORD = /(?:import|[Ss]elect|SELECT|[Dd]elete|DELETE|TABLE|INDEX|uses:)\s/;

/** Names the first shape of code in the text, such as "a function definition", without repeating it. */
export function findSourceText(text: string): string | null {
  if (!SIGN.test(text) && !WORD.test(text)) return null;
  return shapes().find(({ patterns }) => patterns.some((shape) => shape.test(text)))?.name ?? null;
}
