import type { Change } from '../../model/report.js';
import { differencesOf } from '../../render/differences.js';
import { indented } from '../../text/lines.js';
import { counted } from '../../text/phrases.js';
import type { Event, ItemHistory } from './history.js';

const MAX_FIELDS = 12;
const MAX_VALUE_LENGTH = 300;

export function describeHistory({ document, identity, lives, notes }: ItemHistory): string[] {
  const described = lives.flatMap(({ collection, name, events }, at) => [
    ...(at === 0 ? [] : ['']),
    `${name === identity ? name : `${name} (${identity})`}, in the ${collection} of ${document}`,
    ...events.flatMap(describeEvent),
  ]);
  return described.concat(notes.length === 0 ? [] : ['', ...notes]);
}

function describeEvent({ commit, date, subject, change, note }: Event): string[] {
  const when = commit === null ? 'work tree' : `${commit.slice(0, 12)}  ${date?.slice(0, 10)}`;
  return [
    '',
    `${when}  ${subject}`,
    ...indented([...(note === null ? [] : [note]), ...(change ? describeChange(change) : [])]),
  ];
}

function describeChange(change: Change): string[] {
  const { first, more } = differencesOf(change, MAX_FIELDS, MAX_VALUE_LENGTH);
  const asides = [change.wording_only && 'wording only', change.note].filter(Boolean).join('; ');
  const fields = first.map(({ field, values }) =>
    values ? `${field}: ${values[0] ?? '(none)'} -> ${values[1] ?? '(none)'}` : `${field} differs`,
  );
  return [
    `${change.kind.replace('_', ' ')}: ${change.name}${asides && ` (${asides})`}`,
    ...indented(more === 0 ? fields : [...fields, `… and ${counted(more, 'more field')}`]),
  ];
}
