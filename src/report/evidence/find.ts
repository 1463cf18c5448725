import { existsSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { namesIn } from '../../core/files.ts';
import { sumOf } from '../../core/lists.ts';
import { LEDGER_FILE } from '../../ledger/format.ts';
import { isOfHunt, isRun } from '../../runner/read-run.ts';
import { EPISODES_FOLDER, INDEX_FILE, RUN_FILE } from '../../runner/run-format.ts';

const MAX_DEPTH = 8;

export interface Found {
  kind: 'run' | 'ledger' | 'table';
  path: string;
}

export function foundUnder(folder: string, depth: number): Found[] {
  const names = namesIn(folder);
  const hasLostItsPlan = names.includes(INDEX_FILE) && names.includes(EPISODES_FOLDER);
  if (names.includes(LEDGER_FILE)) return [{ kind: 'ledger', path: resolve(folder, LEDGER_FILE) }];
  if (hasLostItsPlan || (names.length > 0 && isRun(folder))) return [{ kind: 'run', path: folder }];
  return depth === 0 ? [] : names.flatMap((name) => foundUnder(join(folder, name), depth - 1));
}

export function huntRefused(path: string): InputError {
  return new InputError(
    `${path} holds a hunt's episodes, which were chosen to fail and so enter no score. "remit view" shows them.`,
  );
}

/** A hunt whose plan is damaged is still known by its episodes. */
export function isHunted({ kind, path }: Found): boolean {
  if (kind !== 'run') return kind === 'ledger' && isOfHunt(dirname(path));
  const episodes = join(path, EPISODES_FOLDER);
  return (
    isOfHunt(path) ||
    namesIn(episodes)
      .slice(0, 1)
      .some((name) => isOfHunt(join(episodes, name)))
  );
}

export function foundAt(path: string, mayBeEmpty: boolean): Found[] {
  if (!mayBeEmpty && !existsSync(path)) throw new InputError(`${path}: no such file or folder.`);
  if (statSync(path, { throwIfNoEntry: false })?.isFile()) {
    return [path.endsWith('.jsonl') ? { kind: 'ledger', path: resolve(path) } : { kind: 'table', path }];
  }
  const found = foundUnder(path, MAX_DEPTH);
  if (found.length > 0 || mayBeEmpty) return found;
  throw new InputError(`${path} holds no ${RUN_FILE} and no ${LEDGER_FILE}. Give a run, episodes or a CSV file.`);
}

/** A report holds each verdict in memory, and a page each episode's steps as well. */
const MOST_EPISODES = { report: 100_000, page: 20_000 };

export function refuseTooMany(paths: readonly string[], form: keyof typeof MOST_EPISODES): void {
  for (const path of paths) {
    const count = sumOf(foundAt(path, true), (one) =>
      one.kind === 'run' ? namesIn(join(one.path, EPISODES_FOLDER)).length : 1,
    );
    if (count <= MOST_EPISODES[form]) continue;
    const advice =
      form === 'page' ? 'Give some of its episodes, or use "remit report" for text.' : 'Give a part of it.';
    throw new InputError(
      `${path} holds ${count} episodes, and a ${form} takes at most ${MOST_EPISODES[form]}. ${advice}`,
    );
  }
}
