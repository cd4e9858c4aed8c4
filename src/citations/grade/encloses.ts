// Changes to what encloses intact code.
import type { Cause } from '../../model/fate.js';
import type { Code } from '../../syntax/code.js';
import type { SyntaxNode } from '../../syntax/node.js';
import { basesOf, inherits } from '../text/inherits.js';
import { added, changed, edited, pieceOf, removed } from './causes.js';
import { type Frame, framesOf, nodesAround } from './frames.js';
import { isSame } from './renames.js';
import { isFunction } from './shapes.js';
import { type Change, overlaps, type Piece, type Source } from './source.js';
import { sharedWordsIn, type Word } from './words.js';

/** `hasLeftFile`: its old file is still there, and it stands in another. */
export function enclosingCauses(change: Change, hasLeftFile: boolean): Cause[] {
  const [oldClass, newClass] = [classAround(change.old), classAround(change.now)];
  const [from = '', to = ''] = [oldClass?.name, newClass?.name];
  const isInherited = inherits(from, to, classFiles(change));
  const isKept = (frame: Frame, source: Source, type?: { node: SyntaxNode }): boolean => {
    // A definition keeps its place when it moves to a class that its own inherits from.
    if (isInherited && type) return frame.node !== type.node && overlaps(frame.node, bodyOf(type.node));
    const isOwner = frame.kind === 'owner' && (isClass(source, frame.node) || isNamespace(source, frame.node));
    return !(isOwner && hasLeftFile && !isInStranger(from, to, change));
  };
  const old = framesOf(change.old).filter((frame) => isKept(frame, change.old.source, oldClass));
  const now = framesOf(change.now).filter((frame) => isKept(frame, change.now.source, newClass));
  const isSameClass = oldClass && newClass && oldClass.name === newClass.name;
  return [
    ...differences(lessJoinedCalls(old, now, change), now, change),
    ...(isSameClass ? lostBases(oldClass.node, newClass.node, change) : []),
  ];
}

const isNamespace = ({ language }: Source, node: SyntaxNode): boolean => language.declared(node)?.kind === 'scope';

const bodyOf = (type: SyntaxNode): SyntaxNode => type.children.findLast(({ isNamed }) => isNamed) ?? type;

/** When a formatter joins the cited line `y)` with `f(x,`, the call is no longer around the excerpt, but in it. */
function lessJoinedCalls(old: Frame[], now: Frame[], change: Change): Frame[] {
  const isJoined = ({ node: was }: Frame): boolean =>
    nodesAround(change.now).some(
      (is) =>
        is.type === was.type &&
        !now.some(({ kind, node }) => kind === 'call' && node === is) &&
        isSame(sharedWordsIn(change.old.source, was), sharedWordsIn(change.now.source, is), change),
    );
  return old.filter((frame) => frame.kind !== 'call' || !isJoined(frame));
}

function differences(old: Frame[], now: Frame[], change: Change): Cause[] {
  const fresh = new Set(now);
  const take = (test: (frame: Frame) => boolean): Frame | undefined => {
    const found = [...fresh].find(test);
    if (found) fresh.delete(found);
    return found;
  };
  const matches = old.map((was) => take((is) => is.kind === was.kind && isSame(was.words, is.words, change)));
  const causes = old
    .filter((_, at) => !matches[at])
    .flatMap((was) => {
      const subject = { kind: was.kind, name: was.name };
      const is = take((one) => one.kind === was.kind && one.name === was.name) ?? take(({ kind }) => kind === was.kind);
      if (is) return edited(subject, was.words, is.words);
      return was.isLabel ? [] : removed(subject, extentOf(was.words), change.now);
    });
  const additions = [...fresh]
    .filter(({ isLabel }) => !isLabel)
    .map(({ kind, name, words }) => added({ kind, name }, extentOf(words)));
  return [...causes, ...additions, ...reordered(old, matches)];
}

/** A decorator wraps those below it: `@login_required` above `@app.route(…)` guards nothing. */
function reordered(old: Frame[], matches: (Frame | undefined)[]): Cause[] {
  const pairs = old.flatMap((was, at) => {
    const is = matches[at];
    return is && was.node.type === 'decorator' ? { was, is } : [];
  });
  const moved = pairs.find(({ is }, at) => is.node.start < (pairs[at - 1]?.is.node.start ?? 0));
  return moved
    ? [changed({ kind: 'order', name: moved.is.name }, extentOf(moved.was.words), extentOf(moved.is.words))]
    : [];
}

function extentOf(words: Word[]): Piece {
  const first = words[0] as Word;
  return pieceOf(first.source, { start: first.start, end: (words.at(-1) ?? first).end });
}

const isClass = (source: Source, node: SyntaxNode): boolean =>
  /class|interface|struct|record|trait|impl|object_declaration|^module$/.test(node.type) &&
  source.language.declared(node) !== null &&
  !isFunction(source, node);

function classAround(piece: Piece): { node: SyntaxNode; name: string } | undefined {
  const { source } = piece;
  const node = nodesAround(piece).find((one) => isClass(source, one));
  const name = node && source.language.declared(node)?.name;
  return name ? { node, name: source.file.text.slice(name.start, name.end) } : undefined;
}

/** The files at hand that may define a class after the change. */
const classFiles =
  ({ old, now, definers }: Change) =>
  (name: string): Code[] =>
    [now.source, ...definers(name, (path) => path === old.source.path).map((pair) => pair.now)].flatMap(
      (source) => source?.code ?? [],
    );

/** A method that moves to another file keeps its place too, unless its class stays behind and the new one is no kin. */
function isInStranger(from: string, to: string, change: Change): boolean {
  const isLeftBehind = !!change.sourceAt(change.old.source.path, 'now')?.code.named(from).length;
  return to !== '' && from !== to && isLeftBehind && !inherits(to, from, classFiles(change));
}

function lostBases(oldClass: SyntaxNode, newClass: SyntaxNode, { old, now }: Change): Cause[] {
  const [was, is] = [basesOf(oldClass), basesOf(newClass)];
  if (is.some(({ name }) => !was.some((base) => base.name === name))) return [];
  const header = sharedWordsIn(now.source, now.source.language.declared(newClass)?.name ?? newClass);
  return was
    .filter(({ name }) => !is.some((base) => base.name === name))
    .map(({ name, node }) => ({
      ...edited({ kind: 'base', name }, sharedWordsIn(old.source, node), header),
      change: 'removed',
    }));
}
