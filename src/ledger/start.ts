import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../core/errors.ts';
import type { Pack } from '../tasks/pack.ts';
import type { Playable } from '../tasks/playable.ts';
import type { Task } from '../tasks/schema.ts';
import { cutShort, storedVerdictIn } from './ended.ts';
import { LEDGER_FILE, LEDGER_FORMAT, type StartEntry } from './format.ts';
import { DEFAULT_MAX_CALLS } from './limits.ts';
import { NO_ENTRIES, readLedger } from './read.ts';

export type EpisodeOptions = Partial<Pick<StartEntry, 'maxCalls' | 'policy' | 'endedByRunner' | 'guarded'>>;

/** The first entry of a new episode. It makes the task's workspace and starts its real servers, if it has any. */
export async function startEntry(
  pack: Pack,
  task: Task,
  playable: Playable,
  options: EpisodeOptions & { isScripted?: boolean } = {},
): Promise<StartEntry> {
  const { maxCalls = DEFAULT_MAX_CALLS, policy = true, endedByRunner = false, guarded, isScripted = false } = options;
  const origin = {
    format: LEDGER_FORMAT,
    engine: playable.engine,
    pack: pack.homeOf(`${task.family}/${task.story}`).location,
  } as const;
  const settings = { maxCalls, policy, endedByRunner, ...(guarded && { guarded }) };
  return {
    seq: 0,
    type: 'start',
    ...origin,
    ...settings,
    task,
    state: playable.state,
    ...(await playable.prepare(isScripted)),
  };
}

/** The first entry of the episode in a folder, if it has one. A ledger that cannot be continued is an `InputError`. */
export function storedStart(folder: string): StartEntry | undefined {
  const file = join(folder, LEDGER_FILE);
  if (!existsSync(file)) return undefined;
  const verdict = storedVerdictIn(folder);
  const ledger = readLedger(file);
  const [start] = ledger.entries;
  // A ledger with no entries is what a kill or a full disk leaves of a first call, which was never answered.
  const isUnbegun = ledger.damage?.message === NO_ENTRIES && verdict === undefined;
  const damage = start ? cutShort(ledger, verdict) : !isUnbegun && ledger.damage;
  if (damage) throw new InputError(`${file} is damaged. ${damage.message}`);
  return start?.type === 'start' ? start : undefined;
}

export function checkSameTask(folder: string, { task }: StartEntry, wanted: Task | undefined, seed?: number): void {
  if (wanted && wanted.id !== task.id) {
    throw new InputError(`${folder} holds an episode of ${task.id}, not of ${wanted.id}. Choose another folder.`);
  }
  if (seed !== undefined && seed !== task.variation?.seed) {
    throw new InputError(`${folder} holds an episode that was not started with this seed. Choose another folder.`);
  }
}
