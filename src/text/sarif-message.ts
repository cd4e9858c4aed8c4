import { plainText } from './plain.js';

/**
 * A SARIF message that shows this text as it is, then `link`. Braces must always be doubled (3.11.5). Square brackets
 * need escaping only where they could form a link (3.11.6), and elsewhere a viewer may show the backslash.
 */
export function sarifMessage(sentence: string, link = ''): { text: string } {
  const text = plainText(sentence).replace(/[{}]/g, '$&$&');
  return { text: (link !== '' || text.includes('](') ? text.replace(/[\\[\]]/g, '\\$&') : text) + link };
}
