import type { Format } from '../../model/format.js';
import type { Side } from '../../model/side.js';
import { isChosenByDefault, MARKDOWN } from './choice.js';
import type { Markdown } from './document.js';
import { RULES } from './rules.js';
import { MARKDOWN_FILE } from './vocabulary.js';

const hasAny = async (side: Side): Promise<boolean> => (await side.prosePaths(MARKDOWN)).length > 0;

export const markdown: Format<Markdown> = {
  ...MARKDOWN,
  patterns: [],
  rules: RULES,
  tools: ['items', 'refresh'],
  recognise: () => false,
  prose: {
    isFileName: (path) => MARKDOWN_FILE.test(path),
    patternsIn: (settings) => settings.markdown,
    isChosenByDefault,
    concerned: async (sides) => ((await hasAny(sides.head)) ? (await import('./concern.js')).concerned(sides) : []),
    hasStatements: async (side) => (await hasAny(side)) && (await import('./any-mention.js')).hasMentions(side),
  },
  reader: async () => (await import('./reader.js')).reader,
};
