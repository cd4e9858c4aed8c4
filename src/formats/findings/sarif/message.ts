// SARIF messages (3.11) as plain text.
import type { Message } from './sarif.schema.js';

/** Far more than a finding can hold, so that redaction sees the whole of any secret that starts before the cut. */
const MAX_MESSAGE_LENGTH = 32_000;

const PLACEHOLDER = /\{\{|\}\}|\{(\d+)\}/g;
/** What follows a name or a bracket is code, such as `handlers[0](1)`. */
const LINK = /(?<![\w\])\\])\[((?:[^\\[\]]|\\.){1,500})\]\((\d+|[a-z][a-z+.-]*:[^\s()]+)\)/g;

export type MessagesById = Record<string, { text?: string | null }> | null | undefined;

/** `tables` are where a message that has only an id is looked up, in order. */
export function messageText(message: Message | null | undefined, ...tables: MessagesById[]): string {
  if (!message) return '';
  const { text, markdown, id } = message;
  const template = text || tables.map((table) => id && table?.[id]?.text).find(Boolean) || markdown || '';
  return filledIn(withoutLinks(template.slice(0, MAX_MESSAGE_LENGTH)), message.arguments ?? []).trim();
}

/** A link by number or into the log leads nowhere outside the SARIF file, so only its text is kept. */
function withoutLinks(template: string): string {
  return template.replace(LINK, (_, escaped: string, target: string) => {
    const text = escaped.replace(/\\([\\[\]])/g, '$1');
    return /^(?:\d|sarif:)/.test(target) || text === target ? text : `${text} (${target})`;
  });
}

function filledIn(template: string, values: readonly unknown[]): string {
  // Many scanners do not double their braces. A single one, in a message with no arguments, gives them away.
  if (values.length === 0 && /[{}]/.test(template.replace(/\{\{|\}\}/g, ''))) return template;
  let length = 0;
  return template.replace(PLACEHOLDER, (whole, index?: string) => {
    if (index === undefined) return whole.slice(1);
    const value = length < MAX_MESSAGE_LENGTH ? String(values[Number(index)] ?? whole) : '';
    length += value.length;
    return value;
  });
}
