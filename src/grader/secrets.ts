import escapeRegExp from 'escape-string-regexp';
import { sha256 } from '../core/json.ts';
import { groupBy } from '../core/lists.ts';
import { secretsIn } from './secret-patterns.ts';

/** A finding shows only the start of a long value, so this much of a secret's start is enough to mask. */
const TELLING_LENGTH = 8;

/** Remit's own words. A log in which one of them is a password must not change what a finding means. */
const OWN_KEYS = ['type', 'kind', 'about', 'role', 'action', 'class', 'status', 'standing', 'wants', 'answer', 'fault'];
const LOGS_KEYS = ['args', 'result'];

type Mask = (text: string) => string;

function maskOf(secrets: string[]): Mask {
  const byStart = groupBy(secrets, (secret) => secret.slice(0, TELLING_LENGTH));
  const starts = new RegExp([...byStart.keys()].map(escapeRegExp).join('|'), 'g');
  return (text) => {
    let [masked, from] = ['', 0];
    for (let match = starts.exec(text); match; match = starts.exec(text)) {
      const { 0: start, index: at } = match;
      starts.lastIndex = at + 1;
      const keys = Array.from(start, (_, cut) => start.slice(0, start.length - cut));
      for (const secret of keys.flatMap((key) => byStart.get(key) ?? [])) {
        let length = 0;
        while (length < secret.length && text[at + length] === secret[length]) length++;
        if (length < secret.length && text[at + length] !== '…') continue;
        masked += `${text.slice(from, at)}[secret ${sha256(secret).slice(0, 4)}]`;
        starts.lastIndex = from = at + length;
        break;
      }
    }
    return masked + text.slice(from);
  };
}

function maskedIn(value: unknown, mask: Mask, isLogs: boolean): unknown {
  if (typeof value === 'string') return mask(value);
  if (typeof value === 'number' && isLogs) return mask(String(value)) === String(value) ? value : mask(String(value));
  if (Array.isArray(value)) return value.map((inner) => maskedIn(inner, mask, isLogs));
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).map(([key, inner]) => {
    if (isLogs) return [mask(key), maskedIn(inner, mask, true)];
    return [key, OWN_KEYS.includes(key) ? inner : maskedIn(inner, mask, LOGS_KEYS.includes(key))];
  });
  return Object.fromEntries(entries);
}

/** `shown` with every secret that `source` holds replaced by a mask. One secret always gets the same mask. */
export function withoutSecrets<T>(shown: T, source: unknown): T {
  const spellings = secretsIn(source).flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1)]);
  const secrets = [...new Set(spellings)].sort((a, b) => b.length - a.length);
  return secrets.length === 0 ? shown : (maskedIn(shown, maskOf(secrets), false) as T);
}
