// All that is said of broken mentions.
import type { Problem } from '../../model/problem.js';
import type { Unchecked } from '../../model/report.js';
import { counted, grouped, listed, quote, shellWord } from '../../text/phrases.js';
import { type Found, MAX_TRACED_DOCUMENTS, type MarkdownDoc } from './broken.js';
import { MAX_MARKDOWN_BYTES } from './document.js';
import type { Loss, Thing } from './losses.js';
import { isPath, type Mention } from './mention.js';
import { SEARCH_LIMIT } from './words.js';

const named = (text: string): string => quote(text, 300);

function describeThing({ kind, name, renamedTo }: Thing, { target, step }: Loss, isAudit: boolean): string {
  const subject = kind === 'name' ? 'The definition' : `The ${kind}`;
  const place = kind === 'script' || kind === 'name' ? ` in ${named(target)}` : '';
  const verb = renamedTo === null ? 'removed' : `${place ? 'renamed' : 'moved'} to ${named(renamedTo)}`;
  const commit = step?.after.commit;
  const when = !isAudit || !step ? '' : commit ? ` by commit ${commit.slice(0, 7)}` : ' by uncommitted changes';
  return `${subject} ${named(name)}${place} was ${verb}${when}.`;
}

export const describeLoss = (loss: Loss, isAudit: boolean): string => describeThing(loss.own, loss, isAudit);

export function brokenProblem(loss: Loss, { path, data }: MarkdownDoc, isAudit: boolean): Problem {
  const { mention, own, whole, target } = loss;
  const still =
    own.kind === 'document'
      ? `From there, ${named(mention.text)} no longer leads to ${named(target)}.`
      : `This line still has ${named(mention.text)}.`;
  const advice =
    isPath(mention) && own.renamedTo !== null
      ? `Run \`evidence-check refresh ${shellWord(path)}\` to write the new path.`
      : 'Correct or remove it.';
  return {
    rule: 'mention/broken',
    message: `${describeLoss(loss, isAudit)} ${still} ${advice}`,
    gone: describeThing(whole, loss, isAudit),
    pointer: '',
    position: data.positionAt(mention.start),
    identity: mention.kind === 'entry' ? target : mention.text,
    fault: { item: target, part: mention.text },
    inherited: false,
  };
}

const unchecked = (reason: string): Unchecked => ({ pointer: '', reason });

export const TOO_LARGE = unchecked(`The file is over ${grouped(MAX_MARKDOWN_BYTES / 1024)} KiB, so it was not read.`);

export const NO_OTHER_FILE = unchecked('Its mentions were not looked up, since this command reads no other file.');

export const NO_REPOSITORY = unchecked('Outside a git repository, no history shows what its mentions once meant.');

export const notTraced = (path: string): Unchecked =>
  unchecked(
    `An audit reads the history of at most ${MAX_TRACED_DOCUMENTS} Markdown files. For this one, run \`evidence-check validate ${shellWord(path)}\`.`,
  );

export function uncheckedIn({ notSearched, tooOld }: Found): Unchecked[] {
  const names = (mentions: Mention[]): string =>
    listed([...new Set(mentions.map(({ text }) => quote(text)))], 'and', 3);
  const { files, mebibytes } = SEARCH_LIMIT;
  return [
    notSearched.length > 0 &&
      `Whether the code still has ${names(notSearched)} is not known: a source file cannot be read, or the search ended at ${counted(files, 'file')} or ${mebibytes} MiB.`,
    tooOld.length > 0 &&
      `There is too little history to tell whether ${names(tooOld)} ever resolved. In a shallow clone, run \`git fetch --unshallow\`.`,
  ].flatMap((reason) => (reason ? unchecked(reason) : []));
}
