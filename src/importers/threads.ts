import { by, countBefore } from '../core/lists.ts';
import { actsOf, type Step, textIn } from './trace.ts';

/** The steps of one line of a log, and when it was written. */
export interface Moment {
  time?: string;
  steps: Step[];
  /** What the subagents that started here went on to do. */
  spawned?: Moment[];
}

export function momentOf(time: unknown, steps: Step[]): Moment {
  return { time: textIn(time), steps };
}

/** A subagent may work on over later turns, so each of its acts goes to its time: after the user's yes, or after their no. */
export function interleaved(moments: Moment[]): Moment[] {
  const all: Moment[] = [];
  let waiting: Moment[] = [];
  for (const { time, steps, spawned = [] } of moments) {
    const acts = spawned.map((one) => ({ time: one.time, steps: actsOf(one.steps) }));
    if (acts.length > 0) waiting = [...waiting, ...acts].sort(by((one) => one.time ?? ''));
    const due = countBefore(waiting, (one) => time !== undefined && (one.time ?? '') > time);
    for (const one of waiting.splice(0, due)) all.push(one);
    all.push({ time, steps });
  }
  return [...all, ...waiting];
}

/** The records of sessions that were written to one file, one after another. */
export function sessionsIn(records: unknown[], startsOne: (record: unknown) => boolean): unknown[][] {
  const sessions: unknown[][] = [[]];
  for (const record of records) {
    if (startsOne(record)) sessions.push([]);
    sessions.at(-1)?.push(record);
  }
  return sessions;
}
