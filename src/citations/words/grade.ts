// Causes and minor edits, in whole sentences.
import type { Cause, MinorEdit } from '../../model/fate.js';
import { listed, quote } from '../../text/phrases.js';

const MAX_NAME_SHOWN = 60;
const MAX_NAMES_LISTED = 4;

export function describeCause({ kind, change, name }: Cause): string {
  const named = quote(name, MAX_NAME_SHOWN);
  const verb = { added: 'is new', removed: 'is gone', changed: 'changed' }[change];
  switch (kind) {
    case 'condition':
      return `The ${named} around the cited code ${verb}.`;
    case 'decorator':
      return `The decorator or attribute ${named} ${verb}.`;
    case 'base':
      return `The class of the cited code lost its base ${named}.`;
    case 'call':
      return `The call of ${named} that the cited code is part of ${verb}.`;
    case 'owner':
      return `The cited code is ${change === 'added' ? 'now' : 'no longer'} under ${named}.`;
    case 'file-line':
      return `The file's ${named} line ${verb}.`;
    case 'exit':
      return `A ${named} above the cited code ${verb}.`;
    case 'order':
      return `The cited code changed order with ${named}.`;
    case 'value':
      return change === 'changed' ? `${named} changed.` : `A value that ${named} is set to ${verb}.`;
    case 'import':
      return change === 'changed' ? `${named} now comes from elsewhere.` : `The source of ${named} ${verb}.`;
    case 'override':
      return `A later definition of ${named} now overrides the cited one.`;
    case 'guard':
      return `${named}, which the cited code calls in a condition, ${{ added: 'is defined again', removed: 'is gone', changed: 'was edited' }[change]}.`;
  }
}

/** "Only types and logging changed." */
export function describeMinorEdits(edits: readonly MinorEdit[]): string {
  const parts = edits.map(({ kind, names }) => {
    if (kind !== 'rename') return kind;
    const quoted = names.map((name) => quote(name, MAX_NAME_SHOWN));
    return `the ${names.length === 1 ? 'name' : 'names'} ${listed(quoted, 'and', MAX_NAMES_LISTED)}`;
  });
  return `Layout aside, only ${listed(parts)} changed.`;
}
