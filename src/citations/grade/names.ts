// Changes to what the names in intact code stand for: constants, literals, imports and guards.
import { contains } from '../../collections/ranges.js';
import type { Cause } from '../../model/fate.js';
import type { SyntaxNode } from '../../syntax/node.js';
import { type Binding, localsOf } from './bindings.js';
import { added, changed, citedOf, edited, pieceOf, removed } from './causes.js';
import { type Meaning, meaningsOf } from './meanings.js';
import { isSameOrigin, originOf } from './origins.js';
import { codeOf, isOneSided, isSame, withoutVisibility } from './renames.js';
import { isCondition, isFunction, isStatement, shortCircuitBefore } from './shapes.js';
import { type Change, findAll, lineage, overlaps, type Pair, type Piece } from './source.js';
import { nameOf, sharedWordsIn, WITHOUT_BODIES, WITHOUT_TYPES, type Word, wordsIn } from './words.js';

/** A longer definition calls too many functions for each to be its guard. */
const MAX_GUARDED_LINES = 10;
const LITERAL =
  /string|number|numeric|integer|float|char|symbol|regex|boolean|_literal$|^(?:true|false|none|null|nil|undefined|word|preproc_arg)$/;
const COLLECTION =
  /^(?:list|array|tuple|set|dictionary|hash|object|composite_literal|func_literal|lambda_literal|initializer_list|(?:array|tuple|struct|collection)_\w+|\w+_comprehension|\w*subscript\w*|index_expression|element_\w+|command_substitution)$/;

/** The same name in the old excerpt and the new, once for each thing that it may mean. */
function usesOf(was: Word[], is: Word[]): Pair<Word>[] {
  const keyOf = (word: Word): string => `${word.receiver?.text}.${word.text}`;
  const byKey = new Map(is.map((word) => [keyOf(word), word]));
  const uses = new Map<string, Pair<Word>>();
  for (const [at, old] of was.entries()) {
    const now = was.length === is.length ? is[at] : byKey.get(keyOf(old));
    const key = `${keyOf(old)} ${old.use && localsOf(old)[0]?.node.start}`;
    if (old.use && now?.use && !uses.has(key) && !isInType(old) && !isTarget(old)) uses.set(key, { old, now });
  }
  return [...uses.values()];
}

const isTarget = ({ node, source }: Word): boolean =>
  node.field === 'left' &&
  (source.roles.declarations(node.parent) || source.roles.assignments(node.parent)) &&
  node.next?.type === '=';

/** `new Cart()` and `Cart{}` use the class, and `Cart cart` only names a type. */
const isInType = ({ node, source }: Word): boolean =>
  lineage(node).some(
    ({ field, parent }) =>
      /^(?:type|return_type|returns|result)$/.test(field ?? '') &&
      !source.roles.calls(parent) &&
      parent?.type !== 'composite_literal' &&
      !source.language.declared(parent as SyntaxNode)?.name.type.startsWith('type_'),
  );

function excerptWords(piece: Piece): Word[] {
  const words = wordsIn(piece.source, piece);
  // An excerpt that only logs is about its logging.
  return words.some(({ use }) => use) ? words : wordsIn(piece.source, piece, WITHOUT_TYPES);
}

export function nameCauses(change: Change): Cause[] {
  const [was, is] = [excerptWords(change.old), excerptWords(change.now)];
  const uses = usesOf(was, is);
  const causes: Cause[] = [];
  // `a` of `a.b` comes from elsewhere harmlessly when either `a` or `b` moved there.
  const moved = new Set<string>();
  const followed = new Set<SyntaxNode>();
  for (const use of uses) {
    const meanings = {
      old: meaningsOf(use.old, 'old', change.definers),
      now: meaningsOf(use.now, 'now', change.definers),
    };
    const [source, found] = [importCause(use, meanings), valueCause(use, meanings, change)];
    if (source && hasMoved(use, meanings)) moved.add(source.name);
    causes.push(...[source ?? [], found ?? []].flat());
    // `LIMIT = BASE * 2` changes when `BASE` does.
    const [old, now] = [meanings.old[0], meanings.now[0]];
    if (
      found ||
      !old?.value ||
      !now?.value ||
      old.isLocal ||
      old.source !== change.old.source ||
      followed.has(old.node)
    )
      continue;
    followed.add(old.node);
    if (old.kind === 'variable') uses.push(...usesOf(valueWords(old), valueWords(now)));
  }
  return [...causes.filter(({ kind, name }) => kind !== 'import' || !moved.has(name)), ...guardCauses(was, is, change)];
}

/** The definition moved to where the name now comes from, or stayed where it was while the excerpt moved. */
const hasMoved = (use: Pair<Word>, { old, now }: Pair<Meaning[]>): boolean =>
  (old.some((one) => isOneSided(one, use.now.source)) && now.some((one) => isOneSided(one, use.old.source))) ||
  old.some((one) => now.some(({ source }) => source.path === one.source.path));

function importCause({ old, now }: Pair<Word>, meanings: Pair<Meaning[]>): Cause | null {
  const [from, to] = [originOf(old), originOf(now)];
  if ((!from && !to) || (from && to && isSameOrigin(from, to))) return null;
  const subject = { kind: 'import', name: (from ?? to)?.from.name ?? old.text } as const;
  const placeOf = (word: Word, node: SyntaxNode | undefined, known: Meaning[]): Piece | undefined => {
    const own = known.find(({ source }) => source === word.source);
    const at = node ?? (own && word.source.language.declared(own.node)?.name) ?? own?.node;
    return at && pieceOf(word.source, at);
  };
  const [before, after] = [placeOf(old, from?.from.node, meanings.old), placeOf(now, to?.from.node, meanings.now)];
  if (before && after) return changed(subject, before, after);
  return before ? removed(subject, before, now.source) : after ? added(subject, after) : null;
}

const valueWords = ({ source, value }: Binding): Word[] => (value ? sharedWordsIn(source, value, WITHOUT_BODIES) : []);

/** `500`, `-1`, `"a"`, or `5 * time.Second`: no call, table or variable. */
function isLiteral(binding: Binding): boolean {
  const { source, value } = binding;
  if (!value) return false;
  const isComputed = (node: SyntaxNode): boolean =>
    node.isNamed && (source.roles.calls(node) || isFunction(source, node) || COLLECTION.test(node.type));
  const words = valueWords(binding);
  const isVariable = (word: Word, at: number): boolean =>
    word.use !== null &&
    !/^(?:[A-Z]|true$|false$|null$)/.test(words[at + 2]?.receiver === word ? (words[at + 2] as Word).text : word.text);
  return (
    !isComputed(value) &&
    findAll(value, isComputed).length === 0 &&
    !words.some(isVariable) &&
    words.some(({ node, text }) => LITERAL.test(node.type) || /^(?:true|false|null|nullptr)$/.test(text))
  );
}

/** Any value of a constant of its file, and otherwise only literals. */
function valueCause(use: Pair<Word>, meanings: Pair<Meaning[]>, change: Change): Cause | null {
  const isOwnConstant = meanings.old.some(({ isLocal, source }) => !isLocal && source === change.old.source);
  const valuesOf = (all: Meaning[], excerpt: Piece): Meaning[] =>
    all.filter((one) => {
      const isInFile = one.source === excerpt.source;
      if (!one.value || one.kind === 'function' || (isInFile && overlaps(one.value, excerpt))) return false;
      // What a local variable is set to further down is not what the excerpt read.
      return !one.isLocal || one.node.start < excerpt.end || isInLoopWith(one.node, excerpt);
    });
  const [olds, nows] = [valuesOf(meanings.old, change.old), valuesOf(meanings.now, change.now)];
  const counts = (one: Meaning): boolean => isOwnConstant || isLiteral(one);
  const isEqual = (a: Meaning, b: Meaning): boolean => isSame(valueWords(a), valueWords(b), change);
  const fresh = new Set(nows);
  const gone = olds.filter((old) => !fresh.delete([...fresh].find((now) => isEqual(old, now)) as Meaning));
  const [old, now] = [gone.find(counts), [...fresh].find(counts)];
  const subject = { kind: 'value', name: olds[0]?.name ?? nameOf(use.old) } as const;
  const [before, after] = [old ?? gone[0], now ?? [...fresh][0]];
  if (!old && !now) return null;
  if (before && after && valueWords(before).length > 0 && valueWords(after).length > 0) {
    return edited(subject, valueWords(before), valueWords(after));
  }
  // What comes or goes in another file may be a namesake.
  if (after?.source === change.now.source) return added(subject, pieceOf(after.source, after.node));
  return before?.source === change.old.source
    ? removed(subject, pieceOf(before.source, before.node), change.now.source)
    : null;
}

const isInLoopWith = (node: SyntaxNode, excerpt: Piece): boolean =>
  lineage(node).some((one) => /^(?:for|while|do|loop|until|enhanced_for)/.test(one.type) && contains(one, excerpt));

function isCalledInCondition(word: Word, next: Word | undefined): boolean {
  const { source } = word;
  if (!word.use || !(source.roles.hasBareCalls || /^[(<{]$/.test(next?.text ?? ''))) return false;
  for (const node of lineage(word.node)) {
    // `may_pay(user) || refuse()`.
    const whole = node.next?.next && shortCircuitBefore(node.next.next) ? node.parent : null;
    const isWholeStatement = whole && (isStatement(source, whole) || whole.parent?.type === 'expression_statement');
    if (isCondition(source, node) || isWholeStatement) return true;
    if (isStatement(source, node)) return false;
  }
  return false;
}

function guardCauses(was: Word[], is: Word[], change: Change): Cause[] {
  const { code } = change.old.source;
  const { start_line, end_line } = citedOf(change.old);
  if (end_line - start_line >= MAX_GUARDED_LINES && code.definitionOf(code.overlapping(change.old))) return [];
  const calledIn = (words: Word[]): Word[] => words.filter((word, at) => isCalledInCondition(word, words[at + 1]));
  return usesOf(calledIn(was), calledIn(is)).flatMap((use) => {
    const functions = (side: keyof Pair<Word>): Meaning[] =>
      meaningsOf(use[side], side, change.definers).filter(
        ({ kind, node, source }) =>
          (kind === 'function' || node.type === 'preproc_function_def') &&
          !(source === change[side].source && overlaps(node, change[side])),
      );
    const [olds, nows] = [functions('old'), functions('now')];
    const wordsOf = (one: Meaning): Word[] => withoutVisibility(codeOf(one));
    const isKept = (old: Meaning, now: Meaning): boolean => isSame(wordsOf(old), wordsOf(now), change);
    const fresh = nows.filter((now) => !olds.some((old) => isKept(old, now)));
    return olds
      .filter((old) => !nows.some((now) => isKept(old, now)))
      .flatMap((old) => {
        const subject = { kind: 'guard', name: nameOf(use.old) } as const;
        const now =
          fresh.find(({ owner, source }) => owner === old.owner && source.path === old.source.path) ?? fresh[0];
        if (now) return edited(subject, wordsOf(old), wordsOf(now));
        return old.source === change.old.source && use.old.use === 'variable'
          ? removed(subject, pieceOf(old.source, old.node), change.now.source)
          : [];
      });
  });
}
