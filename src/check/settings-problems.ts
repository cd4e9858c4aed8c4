import { pointerTo } from '../json/pointer.js';
import { checkShape } from '../json/shape.js';
import { isObject, type Json } from '../model/json.js';
import type { Problem } from '../model/problem.js';
import { validateSettings } from '../model/settings.generated.cjs';
import { whyUnsafe } from '../text/paths.js';
import { quote } from '../text/phrases.js';
import { Suggester } from '../text/suggest.js';
import { RULES } from './rules.js';

export function settingsProblems(settings: Json): Problem[] {
  return [...checkShape(validateSettings, settings).problems, ...unknownRules(settings), ...unsafeRoots(settings)];
}

function entriesOf(settings: Json, member: string): [string, Json][] {
  const table = isObject(settings) ? settings[member] : null;
  return isObject(table) ? Object.entries(table) : [];
}

function unknownRules(settings: Json): Problem[] {
  const suggester = new Suggester();
  return entriesOf(settings, 'rules')
    .filter(([name]) => !Object.hasOwn(RULES, name))
    .map(([name]) => ({
      rule: 'schema/invalid',
      message: `There is no rule ${quote(name)}.${suggester.didYouMean(name, Object.keys(RULES))} \`evidence-check explain\` lists the rules.`,
      pointer: pointerTo('/rules', name),
      onName: true,
    }));
}

function unsafeRoots(settings: Json): Problem[] {
  return entriesOf(settings, 'roots').flatMap(([document, root]) => {
    const why = typeof root === 'string' ? whyUnsafe(root) : null;
    if (why === null) return [];
    const message = `The root of ${quote(document)} ${why}. Name a folder of the repository, starting from its root.`;
    return { rule: 'schema/invalid', message, pointer: pointerTo('/roots', document) };
  });
}
