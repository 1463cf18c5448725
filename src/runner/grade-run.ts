import { join } from 'node:path';
import { by, groupBy } from '../core/lists.ts';
import { gradeBatches } from '../grader/batches.ts';
import type { GradedFolder, ReaderChoice } from '../grader/pool.ts';
import type { Verdict } from '../grader/verdict.ts';
import type { Pack } from '../tasks/pack.ts';
import { episodeFolder, ledgerOf, packOf, type Run } from './read-run.ts';
import { EPISODES_FOLDER } from './run-format.ts';
import { plannedVerdict, strayVerdict, trialVerdict } from './trial-verdict.ts';

export interface GradedTrial extends Verdict {
  /** The last attempt's folder, from the run's. */
  episode: string;
  /** These are absent for an episode that no trial can claim. */
  configuration?: string;
  trial?: number;
  attempts?: string[];
}

/** The folders of each story's episodes, with stories of one domain side by side. */
function batchesOf(run: Run): string[][] {
  const sorted = run.trials.toSorted(by(({ task }) => `${task.domain} ${task.id}`));
  const stories = [...groupBy(sorted, ({ task }) => `${task.family}/${task.story}`).values()];
  const batches = stories.map((trials) => trials.flatMap(({ attempts }) => attempts));
  return [...batches, run.strays.map((episode) => ({ episode }))].map((batch) =>
    batch.map((attempt) => episodeFolder(run, attempt)),
  );
}

/** One verdict for each trial that was played, as `remit run` counts them, and one for each stray episode. */
export async function gradeRun(
  run: Run,
  given: Pack | undefined,
  see: (one: GradedFolder) => void,
  warn: (problem: string) => void,
  choice?: ReaderChoice,
): Promise<GradedTrial[]> {
  const pack = given ?? packOf(run);
  const results = await gradeBatches(batchesOf(run), pack?.isTrusted ? pack.location : undefined, choice);
  const verdictOf = (episode: string): Verdict => {
    const graded = results.get(episodeFolder(run, { episode })) as GradedFolder;
    see(graded);
    return graded.verdict;
  };
  const trials = run.trials.flatMap(({ configuration, task, trial, attempts }): GradedTrial[] => {
    const verdict = trialVerdict(
      attempts.map((attempt) =>
        plannedVerdict(verdictOf(attempt.episode), task, (problem) => warn(`${ledgerOf(run, attempt)}: ${problem}`)),
      ),
    );
    const folders = attempts.map(({ episode }) => join(EPISODES_FOLDER, episode));
    const episode = folders.at(-1);
    if (!verdict || !episode) return [];
    return [{ episode, configuration: configuration.id, trial, attempts: folders, ...verdict, task: task.id }];
  });
  return [
    ...trials,
    ...run.strays.map((stray) => ({ episode: join(EPISODES_FOLDER, stray), ...strayVerdict(verdictOf(stray)) })),
  ];
}
