import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import pLimit, { type LimitFunction } from 'p-limit';
import { messageOf } from '../core/errors.ts';
import { type GradedFolder, GraderPool } from '../grader/pool.ts';
import { NONE } from '../grader/reader/choice.ts';
import { qualify } from '../grader/reader/exam.ts';
import { logSpent, type Spent } from '../grader/reader/spent.ts';
import type { Verdict } from '../grader/verdict.ts';
import type { Pack } from '../tasks/pack.ts';
import type { Budget } from './budget.ts';
import { episodeFolder, ledgerOf, type Run, type Trial } from './read-run.ts';
import type { Attempt } from './run-format.ts';
import { type RunReader, whyUnavailable } from './run-reader.ts';
import { plannedVerdict, trialVerdict } from './trial-verdict.ts';

export const GRADERS: number = Math.min(4, Math.max(1, availableParallelism() - 1));

const MAX_READINGS_AT_ONCE = 16;
const MAX_READER_PROBLEMS = 10;

interface Options {
  run: Run;
  pack: Pack;
  reader?: RunReader;
  concurrency: number;
  budget: Budget;
  /** Once it is aborted, nobody waits for a reader. */
  signal: AbortSignal;
  announce(line: string): void;
  /** Awaited for all that the reader takes. */
  onSpent(spent: Spent): Promise<void>;
  /** Called when the cap leaves words unread. */
  onCap(): void;
}

/** Grades a run's trials as they end, and has their words read for as long as the budget lasts. */
export class TrialGrader {
  readonly #options: Options;
  readonly #graders = new GraderPool(GRADERS);
  readonly #reading: LimitFunction;
  readonly #halted: Promise<undefined>;
  readonly #readerProblems = new Set<string>();
  #qualifying?: Promise<boolean>;
  #isUnmetered = false;

  constructor(options: Options) {
    this.#options = options;
    this.#reading = pLimit(Math.min(options.concurrency, MAX_READINGS_AT_ONCE));
    this.#halted = once(options.signal, 'abort').then(() => undefined);
  }

  /** Whether there is a reader that may read. One that is due to sit the exam does so, once. */
  qualify(): Promise<boolean> {
    this.#qualifying ??= this.#sitExam();
    return this.#qualifying;
  }

  /** Undefined, with a line in the run's problems, if the grader failed. */
  async verdictOf({ task, trial, attempts }: Trial): Promise<Verdict | undefined> {
    const { run } = this.#options;
    const graded = async (attempt: Attempt): Promise<Verdict> =>
      plannedVerdict(await this.#grade(episodeFolder(run, attempt)), task, (problem) =>
        run.problems.push(`${ledgerOf(run, attempt)}: ${problem}`),
      );
    try {
      return trialVerdict(await Promise.all(attempts.map(graded)));
    } catch (error) {
      run.problems.push(`${task.id}, trial ${trial}, could not be graded: ${messageOf(error)}`);
      return undefined;
    }
  }

  close(): void {
    this.#graders.close();
    this.#options.run.problems.push(...[...this.#readerProblems].slice(0, MAX_READER_PROBLEMS));
  }

  #mayAsk(): boolean {
    const { budget, signal, onCap } = this.#options;
    if (budget.isSpent) onCap();
    return !budget.isSpent && !signal.aborted && !this.#isUnmetered;
  }

  #count(spent: Spent): Promise<void> {
    this.#isUnmetered ||= spent.costUsd === undefined && this.#options.budget.cap !== undefined;
    return this.#options.onSpent(spent);
  }

  async #sitExam(): Promise<boolean> {
    const { run, reader, signal, announce } = this.#options;
    if (!reader || reader.name === NONE || !this.#mayAsk()) return false;
    const stop = new AbortController();
    const counting: Promise<void>[] = [];
    const onSpent = (spent: Spent): void => {
      logSpent(run.folder, spent);
      counting.push(this.#count(spent));
      if (!this.#mayAsk()) stop.abort();
    };
    const why =
      whyUnavailable(reader) ??
      (await qualify(reader.name, { announce, onSpent, signal: AbortSignal.any([signal, stop.signal]) })).why;
    await Promise.all(counting);
    if (why) announce(why);
    return why === undefined;
  }

  async #grade(folder: string): Promise<Verdict> {
    const { verdict } = await this.#gradeFolder(folder, false);
    if (verdict.reading !== 'unread' || !(await this.qualify())) return verdict;
    return (await Promise.race([this.#reading(() => this.#read(folder)), this.#halted])) ?? verdict;
  }

  async #read(folder: string): Promise<Verdict | undefined> {
    if (!this.#mayAsk()) return undefined;
    const { verdict, spent, readerProblem } = await this.#gradeFolder(folder, true);
    if (readerProblem) this.#readerProblems.add(readerProblem);
    if (spent) await this.#count(spent);
    return verdict;
  }

  async #gradeFolder(folder: string, ask: boolean): Promise<GradedFolder> {
    const { pack, reader } = this.#options;
    const graded = await this.#graders.gradeFolder(folder, pack.location, { reader: reader?.name, ask });
    if (graded.saveError) throw new Error(graded.saveError);
    return graded;
  }
}
