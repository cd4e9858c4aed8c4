// Which Markdown is read, and for what.
import type { FormatName } from '../../model/document.js';
import type { Side } from '../../model/side.js';
import type { Markdown } from './document.js';
import {
  AGENT_FILE,
  FOREIGN_FOLDER,
  HEADER_LINES,
  LIVING_DOCUMENT,
  MODULE_README,
  PERHAPS_RECORD,
  RECORD,
  RECORD_HEADER,
  TEMPLATE_FOLDER,
} from './vocabulary.js';

export const MARKDOWN: FormatName<Markdown> = { name: 'markdown' };

export const isChosenByDefault = (path: string): boolean =>
  !FOREIGN_FOLDER.test(path) && (AGENT_FILE.test(path) || MODULE_README.test(path) || !RECORD.test(path));

/** Which mentions of a document count. */
export type Scope = 'all' | 'links' | 'none';

export function scopeOf(path: string, text: string, side: Pick<Side, 'settings' | 'isGiven'>): Scope {
  if (side.settings.markdown || side.isGiven(path)) return 'all';
  const isAgents = AGENT_FILE.test(path);
  if (!isAgents && RECORD_HEADER.test(text.split('\n', HEADER_LINES).join('\n'))) return 'none';
  const isLiving = isAgents || MODULE_README.test(path) || (LIVING_DOCUMENT.test(path) && !PERHAPS_RECORD.test(path));
  return isLiving && !TEMPLATE_FOLDER.test(path) ? 'all' : 'links';
}
