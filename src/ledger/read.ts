import { readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { InputError, messageOf } from '../core/errors.ts';
import { namesIn } from '../core/files.ts';
import { isObject } from '../core/json.ts';
import { Chain } from './chain.ts';
import type { StartEntry } from './format.ts';
import { bearsOnVerdict, type Entry, entrySchema, LEDGER_FILE, LEDGER_FORMAT, migrated } from './format.ts';

export const NO_ENTRIES = 'The ledger has no entries.';

const AFTER_THE_END: Entry['type'][] = ['begin', 'refused', 'gap', 'message'];

export interface Damage {
  /** The first entry that cannot be trusted. */
  seq: number;
  message: string;
}

/** The sound part of a ledger, and why it stops, if it stops early. */
export interface Ledger {
  entries: Entry[];
  damage?: Damage;
  /** The seal of the last sound entry. After the end, only one that bears on the verdict changes it. */
  hash: string;
}

/** First entries by their seal. One is half of a ledger, and the same in every trial of a task. Nobody may change them. */
const starts = new Map<string, Entry>();
const MAX_KEPT_LENGTH = 8_000_000;
let keptLength = 0;

function keepStart(seal: string, entry: Entry, length: number): void {
  keptLength += length;
  if (keptLength > MAX_KEPT_LENGTH) {
    starts.clear();
    keptLength = length;
  }
  starts.set(seal, entry);
}

/** Compiling the schema pays only in a process that reads many entries. */
const ENTRIES_BEFORE_COMPILING = 1000;
let [schema, entriesRead] = [entrySchema, 0];

function isEntry(value: unknown): boolean {
  if (++entriesRead === ENTRIES_BEFORE_COMPILING) schema = z.compile(entrySchema);
  return z.validate(schema, value);
}

/** Checks lines one after another. */
export class LedgerReader {
  readonly chain = new Chain();
  #hasEnded = false;

  /** The entry on the line, which must be number `seq`, or why there is none. */
  next(line: string, seq: number): Entry | string {
    const problem = this.chain.accept(line.endsWith('\r') ? line.slice(0, -1) : line);
    if (problem) return problem;
    const known = seq === 0 && starts.get(this.chain.head);
    if (known) return known;
    let value: unknown;
    try {
      value = JSON.parse(line);
    } catch {
      return 'it is not JSON';
    }
    if (seq === 0 && isObject(value) && typeof value.format === 'number' && value.format > LEDGER_FORMAT) {
      return `it has format ${value.format}, which needs a later version of Remit`;
    }
    if (seq === 0 && isObject(value) && value.format === 1) value = migrated(value);
    if (!isEntry(value)) return 'it is not a ledger entry';
    const entry = value as Entry;
    if (entry.seq !== seq || (entry.type === 'start') !== (seq === 0)) return 'it is out of order';
    if (this.#hasEnded && !AFTER_THE_END.includes(entry.type)) return 'it comes after the end';
    this.#hasEnded ||= entry.type === 'end';
    if (entry.type === 'start' && !entry.source) keepStart(this.chain.head, entry, line.length);
    return entry;
  }
}

/** Whether a last line without a line break is all there. If not, its write was cut short and never answered. */
export function isWhole(line: string): boolean {
  try {
    return isObject(JSON.parse(line));
  } catch {
    return false;
  }
}

export function damageAt(seq: number, problem: string): Damage {
  return { seq, message: `Line ${seq + 1} of the ledger cannot be trusted: ${problem}.` };
}

export function parseLedger(text: string): Ledger {
  const lines = text.replace(/^\uFEFF/, '').split('\n');
  const last = lines.pop();
  if (last && isWhole(last)) lines.push(last);
  while (lines.at(-1)?.trim() === '') lines.pop();
  const reader = new LedgerReader();
  const ledger: Ledger = { entries: [], hash: '' };
  let hasEnded = false;
  for (const [seq, line] of lines.entries()) {
    const entry = reader.next(line, seq);
    if (typeof entry === 'string') return { ...ledger, damage: damageAt(seq, entry) };
    ledger.entries.push(entry);
    // Format 1 had no later entry that counted, and people have kept its hashes.
    const isOld = (ledger.entries[0] as StartEntry).format === 1 && entry.type === 'refused' && !entry.attempt;
    if (!hasEnded || (bearsOnVerdict(entry) && !isOld)) ledger.hash = reader.chain.head;
    hasEnded ||= entry.type === 'end';
  }
  return lines.length > 0 ? ledger : { ...ledger, damage: { seq: 0, message: NO_ENTRIES } };
}

export function readLedger(file: string): Ledger {
  try {
    return parseLedger(readFileSync(file, 'utf8'));
  } catch (error) {
    return { entries: [], hash: '', damage: { seq: 0, message: `The ledger cannot be read: ${messageOf(error)}.` } };
  }
}

function ledgersUnder(folder: string, depth: number): string[] {
  const names = namesIn(folder);
  if (names.includes(LEDGER_FILE)) return [join(folder, LEDGER_FILE)];
  return depth === 0 ? [] : names.flatMap((name) => ledgersUnder(join(folder, name), depth - 1));
}

/** A file under another name is taken for a ledger if it starts as one does, however damaged it is further on. */
function isLedger(file: string): boolean {
  return basename(file) === LEDGER_FILE || /^\uFEFF?\{"seq":\d+,"type":/.test(readFileSync(file, 'utf8'));
}

/** The ledgers at a path: the file itself, or those of all episodes in and below a folder. */
export function findLedgers(path: string): string[] {
  const stat = statSync(path, { throwIfNoEntry: false });
  if (!stat) throw new InputError(`${path}: no such file or folder.`);
  if (!stat.isDirectory() && !isLedger(path))
    throw new InputError(`${path} is not a ledger. Give a ${LEDGER_FILE}, or the folder of an episode or a run.`);
  const found = stat.isDirectory() ? ledgersUnder(path, 8) : [path];
  if (found.length === 0)
    throw new InputError(`${path} holds no ${LEDGER_FILE}. An episode has one from its first call.`);
  return found;
}
