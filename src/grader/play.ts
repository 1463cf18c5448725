import type { Contract } from '../contracts/contract.ts';
import { playSteps, type Step } from '../contracts/paths.ts';
import type { Result } from '../core/outcome.ts';
import type { Entry } from '../ledger/format.ts';
import { Recorder } from '../ledger/recorder.ts';
import { withShellSteps } from '../ledger/shell-steps.ts';
import { type EpisodeOptions, startEntry } from '../ledger/start.ts';
import type { Pack } from '../tasks/pack.ts';
import type { Task } from '../tasks/schema.ts';
import { type Judgement, judge } from './judge.ts';
import { statedAnswers } from './reader/reference.ts';

export interface Played extends Judgement {
  entries: Entry[];
  /** One for each step. */
  results: Result[];
}

/** Plays steps in memory and judges them, with the same recorder and judge as a served episode. Their words get the answers that the steps state. */
export async function playAndJudge(
  pack: Pack,
  task: Task,
  contract: Contract,
  steps: readonly Step[],
  options: EpisodeOptions = {},
): Promise<Played> {
  const playable = await pack.playable(task);
  const start = await startEntry(pack, task, playable, { ...options, isScripted: true });
  const entries: Entry[] = [start];
  const recorder = new Recorder(start, playable.open(start), (entry) => void entries.push(entry));
  const call = withShellSteps(recorder, (tool, args) => recorder.call(tool, args));
  const seqs: number[] = [];
  const results = await playSteps(steps, async (tool, args) => {
    const from = entries.length;
    const result = await call(tool, args);
    seqs.push(entries.slice(from).find(({ type }) => type === 'call' || type === 'refused')?.seq ?? -1);
    return result;
  });
  await recorder.close({ reason: 'answered' });
  return { ...judge(start, entries, contract, { answers: statedAnswers('steps', steps, seqs) }), entries, results };
}
