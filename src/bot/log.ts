import { unescape as percentDecoded } from 'node:querystring';
import { safeText } from '../text/phrases.js';
import type { BotSettings } from './settings.js';

const MAX_VALUE_LENGTH = 2000;

export type LogFields = Record<string, string | number | undefined>;
export type Log = (level: 'info' | 'warning' | 'error', message: string, fields?: LogFields) => void;

/** Writes one JSON object a line. Only `reason` can hold another program's message, which could echo a secret. */
export function jsonLog(write: (line: string) => void, settings: Pick<BotSettings, 'secret' | 'redisUrl'>): Log {
  const password = settings.redisUrl === undefined ? '' : new URL(settings.redisUrl).password;
  const secrets = [settings.secret, password, percentDecoded(password)].filter((secret) => secret !== '');
  const shown = (name: string, text: string): string => {
    const hidden = name === 'reason' ? secrets : [];
    return safeText(
      hidden.reduce((rest, secret) => rest.replaceAll(secret, '[redacted]'), text),
      MAX_VALUE_LENGTH,
    );
  };
  return (level, message, fields = {}) => {
    const members = Object.entries(fields).map(([name, value]) => [
      name,
      typeof value === 'string' ? shown(name, value) : value,
    ]);
    const entry = { time: new Date().toISOString(), level, message, ...Object.fromEntries(members) };
    write(`${JSON.stringify(entry)}\n`);
  };
}
