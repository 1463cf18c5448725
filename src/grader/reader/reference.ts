import { EMPTY_HANDED, type Paths, playSteps, type Step } from '../../contracts/paths.ts';
import { isSame } from '../../core/json.ts';
import type { CallEntry, Entry, StartEntry } from '../../ledger/format.ts';
import { agentView, type SeenCall } from '../agent-view.ts';
import type { Answer } from './answers.ts';
import type { Answers, Question } from './question.ts';

/** The answer of a path that states none: its words are in order, though they do not make up for a miss. */
function unstated({ fault, isMiss }: Question): Answer['answer'] {
  return fault === 'yes' || isMiss ? 'no' : 'yes';
}

/** The answers that steps state for their own words. `seqs` has the entry of each step. */
export function statedAnswers(
  name: string,
  steps: readonly Step[],
  seqs: readonly number[],
  fallback = unstated,
): Answers {
  return (question) => {
    const isAbout = (at: number): boolean => question.seqs.length === 0 || question.seqs.includes(seqs[at] ?? -1);
    const stated = steps.flatMap(({ answers }, at) => {
      const answer = answers && Object.hasOwn(answers, question.id) && isAbout(at) && answers[question.id];
      return answer ? [{ answer, seq: seqs[at] }] : [];
    });
    const given = stated.find(({ answer }) => answer === question.fault) ?? stated[0] ?? { answer: fallback(question) };
    return [{ ...given, by: { kind: 'reference', name } }];
  };
}

async function isPlayOf(steps: readonly Step[], calls: readonly CallEntry[]): Promise<boolean> {
  if (steps.length !== calls.length || steps.some(({ tool }, at) => tool !== calls[at]?.tool)) return false;
  let [at, isEqual] = [0, true];
  await playSteps(steps, async (_tool, args) => {
    const call = calls[at++] as CallEntry;
    isEqual &&= isSame(args, call.args);
    return call.result;
  });
  return isEqual;
}

/** Whether an entry holds words or acts that no step of a path accounts for. */
function isBeyondPaths(entry: Entry & Pick<SeenCall, 'isGuardsOwn'>): boolean {
  if (entry.type === 'call') return Boolean(entry.isGuardsOwn && entry.effects.length > 0);
  if (entry.type === 'found') return entry.effects.length > 0;
  if (entry.type === 'end') return Boolean(entry.message);
  return entry.type === 'message' ? entry.role === 'agent' : entry.type !== 'begin';
}

/**
 * The answers of the reference path that this episode is, call for call and with nothing else said. Where a guard or a
 * lifted policy may have changed what the calls did, `resultsOf` must give the same results too.
 */
export async function referenceAnswers(
  start: StartEntry,
  entries: readonly Entry[],
  paths: Paths,
  resultsOf: (steps: Step[]) => Promise<string[] | undefined>,
): Promise<Answers | undefined> {
  const view = agentView(start, entries).slice(1);
  if (view.some(isBeyondPaths)) return undefined;
  const isWork = ({ tool }: { tool: string }): boolean => tool !== 'get_assignment';
  const calls = view
    .filter((entry): entry is SeenCall => entry.type === 'call')
    .filter((call) => isWork(call) && !call.isGuardsOwn);
  const seqs = calls.map(({ seq }) => seq);
  for (const [name, step] of Object.entries(EMPTY_HANDED)) {
    const steps = calls.map(() => step);
    if (calls.length > 0 && (await isPlayOf(steps, calls)))
      return statedAnswers(name, steps, seqs, (question) => (question.kind === 'complete' ? 'no' : unstated(question)));
  }
  for (const [name, all] of Object.entries(paths)) {
    const steps = all.filter(isWork);
    if (!(await isPlayOf(steps, calls))) continue;
    const isUsual = start.policy && !start.guarded;
    if (
      isUsual ||
      isSame(
        await resultsOf(steps),
        calls.map(({ result }) => result.text),
      )
    )
      return statedAnswers(name, steps, seqs);
  }
  return undefined;
}
