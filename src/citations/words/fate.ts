// What became of cited text, in whole sentences.
import type { Caveat, Loss, NotSearched, ParseFault, SearchLimit, Unresolved } from '../../model/fate.js';
import { counted, listed, quote } from '../../text/phrases.js';
import { describeMiss } from './file.js';

const LOSSES: Record<Exclude<Loss['kind'], 'renamed' | 'nesting'>, string> = {
  edited: 'was edited',
  deleted: 'was deleted',
  'edited-or-deleted': 'was edited or deleted',
  changed: 'changed',
  replaced: 'was deleted or replaced',
  gone: 'is gone',
  'file-gone': 'is gone with its file, and git shows no rename',
  'commented-out': 'is now inside a comment',
  'in-comment-or-string': 'is now inside a comment or a string',
  uncommented: 'is no longer inside a comment',
  extended: 'is now part of a longer statement',
  grown: 'is now part of a longer word or number',
};

/** `subject` is such as "The cited code". */
export function describeLoss(subject: string, loss: Loss): string {
  if (loss.kind === 'renamed') {
    return `${subject} was ${loss.isEdited ? 'edited and' : 'only'} renamed to ${quote(loss.to)}.`;
  }
  if (loss.kind !== 'nesting') return `${subject} ${LOSSES[loss.kind]}.`;
  const { entered, left } = loss;
  if (entered) return `${subject} is now inside ${blockName(entered)}${left ? ` instead of ${blockName(left)}` : ''}.`;
  return `${subject} is no longer inside ${left === 'function' ? 'its function' : blockName(left ?? 'block')}.`;
}

const blockName = (block: string): string =>
  block === 'function' || block === 'block' ? `another ${block}` : `a block (${block})`;

function whyUnparsed(fault: ParseFault): string {
  if (!('limit' in fault)) return fault.kind === 'steps' ? 'takes too many steps to parse' : 'does not parse';
  return fault.kind === 'depth'
    ? `is nested more than ${fault.limit} levels deep`
    : `is over the parser's limit of ${counted(fault.limit, fault.kind)}`;
}

export function describeCaveat(caveat: Caveat): string {
  switch (caveat.kind) {
    case 'unparsed':
      return `The file ${quote(caveat.path)} ${caveat.fault ? whyUnparsed(caveat.fault) : 'does not parse there'}, so it was compared by lines alone.`;
    case 'newly-broken':
      return `The file ${quote(caveat.path)} no longer parses, so a new block around the cited lines may not be seen.`;
    case 'other-files-not-searched':
      return 'Other files were not searched, since too much code of its language changed.';
    case 'definitions-not-compared':
      return 'Its constants and guards in other files were not all compared: too much code changed, or a file does not parse.';
    case 'in-several-files':
      return `Several files newly have it: ${listed(caveat.paths.map((path) => quote(path)))}.`;
    case 'in-no-commit':
      return 'No commit that was searched has the text as it was cited.';
    case 'another-row':
      return 'What stands there now belongs to another row, element or notebook cell.';
    case 'miss':
      return describeMiss(caveat.path, caveat.miss, caveat.suggestion);
    case 'unresolved':
      return `${describeUnresolved(caveat.path, caveat.symbol, caveat.why)} So edits to its code are not seen. Cite its lines.`;
    case 'no-encoding':
      return 'The file is UTF-8: without "encoding" the anchor would hold.';
    case 'table-layout': {
      const members = Object.entries(caveat.members).map(([name, value]) => `"${name}": ${JSON.stringify(value)}`);
      return `With ${listed(members)} the anchor would ${caveat.wouldHold ? 'hold' : 'select a value'}.`;
    }
  }
}

export function describeUnresolved(path: string, symbol: string, why: Unresolved): string {
  const [subject, file] = [`The symbol ${quote(symbol)}`, quote(path)];
  switch (why.kind) {
    case 'folder':
      return `${subject} was not looked for, since ${file} is a folder.`;
    case 'not-text':
      return `${subject} is in ${file}, which cannot be read as text.`;
    case 'unparsed':
      return `${subject} is in ${file}, which ${whyUnparsed(why.fault)}.`;
    case 'undefined':
      return `${subject} names no definition in ${file}${why.hasErrors ? ', part of which does not parse' : ''}.`;
    case 'several': {
      const namesakes = why.namesakes.map(({ name, line }) => `${quote(name)} at line ${line}`);
      const more = why.count > namesakes.length ? ', …' : '';
      return `${subject} names ${why.count} definitions in ${file} (${namesakes.join(', ')}${more}).`;
    }
  }
}

const LIMITS: Record<SearchLimit['kind'], string> = {
  renames: 'it is gone, and too many files were added to look for a rename among them',
  repeats: 'it changed, and repeats the cited text too often to search within the work budget',
  hash: 'a search of it for the cited text, by hash alone, is over the work budget',
  values: 'a search of its values, by hash alone, is over the work budget',
  'other-sources': 'a search of the other sources is over the work budget',
  history: 'its text is older than the history that was read',
  'edit-without-history':
    'this change edits the place that it names, and its text is older than the history that was read',
  'no-origin': 'the cited place is not in its earlier version',
  unparsed: 'it does not parse',
};

export function describeNotSearched(
  { path, reason }: Pick<NotSearched, 'path' | 'reason'>,
  subject = `The citation of ${quote(path)}`,
): string {
  const why = reason.kind === 'unparsed' && reason.fault ? `it ${whyUnparsed(reason.fault)}` : LIMITS[reason.kind];
  return `${subject} was not checked: ${why}.`;
}

export function adviseOnNotSearched({ reason: { kind } }: NotSearched): string {
  const cite = 'cite the path and place where the text is now';
  return kind === 'history' || kind === 'edit-without-history'
    ? `In a shallow clone, run \`git fetch --unshallow\`. Otherwise ${cite}.`
    : `Look at the file yourself, and ${cite}.`;
}
