import { type ChildProcess, spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { bundled } from '../core/installation.ts';
import type { Spent } from './reader/spent.ts';
import type { Verdict } from './verdict.ts';

/** As in `GradeOptions`. */
export interface ReaderChoice {
  reader?: string;
  ask?: boolean;
}

export interface GraderJob extends ReaderChoice {
  id: number;
  folder: string;
  /** In place of the pack that the ledger names. */
  pack?: string | null;
}

/** A verdict, with the messages of `Graded`. */
export interface GradedFolder {
  verdict: Verdict;
  inputError?: string;
  saveError?: string;
  readerProblem?: string;
  spent?: Spent;
}

/** `isAsking` says that a job now waits for its reader, and that the grader has gone on to the next. */
export type GraderAnswer = { id: number } & (GradedFolder | { error: string } | { isAsking: true });

interface Waiting {
  job: GraderJob;
  deaths: number;
  isAsking?: boolean;
  resolve(graded: GradedFolder): void;
  reject(error: Error): void;
}

interface Grader {
  child: ChildProcess;
  waiting: Waiting[];
  idle?: NodeJS.Timeout;
}

const IDLE_MS = 10_000;
const MAX_DEATHS = 3;

/**
 * Grader processes that outlive whoever started them. A job is in a grader's pipe by the time `grade` returns,
 * so its verdict appears even if this process is killed straight afterwards. This file loads no grading code.
 */
export class GraderPool {
  readonly #size: number;
  readonly #graders = new Set<Grader>();
  #jobs = 0;

  constructor(size = 1) {
    this.#size = size;
  }

  /** Grades an episode's folder, and writes its `verdict.json`. */
  async grade(folder: string, pack?: string | null, choice?: ReaderChoice): Promise<Verdict> {
    const { verdict, saveError } = await this.gradeFolder(folder, pack, choice);
    if (saveError) throw new Error(saveError);
    return verdict;
  }

  /** The same, but a verdict that could not be written is still given. */
  gradeFolder(folder: string, pack?: string | null, { reader, ask }: ReaderChoice = {}): Promise<GradedFolder> {
    return new Promise((resolve, reject) =>
      this.#send({ job: { id: this.#jobs++, folder, pack, reader, ask }, deaths: 0, resolve, reject }),
    );
  }

  /** The processes' ids. */
  get pids(): number[] {
    return [...this.#graders].flatMap(({ child }) => child.pid ?? []);
  }

  /** Lets each grader finish its jobs and exit. */
  close(): void {
    for (const grader of this.#graders) this.#retire(grader);
  }

  #send(waiting: Waiting): void {
    const [least] = [...this.#graders].sort((a, b) => a.waiting.length - b.waiting.length);
    const grader = least && (least.waiting.length === 0 || this.#graders.size >= this.#size) ? least : this.#start();
    clearTimeout(grader.idle);
    grader.waiting.push(waiting);
    (grader.child.stdout as Socket | null)?.ref();
    grader.child.stdin?.write(`${JSON.stringify(waiting.job)}\n`);
  }

  #start(): Grader {
    const child = spawn(process.execPath, [bundled('src/grader/process')], {
      detached: true,
      stdio: ['pipe', 'pipe', 'ignore'],
      windowsHide: true,
    });
    const grader: Grader = { child, waiting: [] };
    this.#graders.add(grader);
    child.unref();
    child.on('error', () => this.#bury(grader));
    (child.stdin as Socket | null)?.on('error', () => undefined).unref();
    if (child.stdout) {
      createInterface({ input: child.stdout })
        .on('line', (line) => line.startsWith('answer ') && this.#receive(grader, line.slice('answer '.length)))
        .on('close', () => this.#bury(grader));
    }
    return grader;
  }

  #receive(grader: Grader, json: string): void {
    let answer: GraderAnswer;
    try {
      answer = JSON.parse(json);
    } catch {
      // The grader died in the middle of the line, and its job is given out again.
      return;
    }
    const waiting = grader.waiting.find(({ job }) => job.id === answer.id);
    if (!waiting) return;
    waiting.isAsking = 'isAsking' in answer;
    if ('isAsking' in answer) return;
    grader.waiting.splice(grader.waiting.indexOf(waiting), 1);
    if ('verdict' in answer) waiting.resolve(answer);
    else waiting.reject(new Error(answer.error));
    if (grader.waiting.length > 0) return;
    (grader.child.stdout as Socket).unref();
    grader.idle = setTimeout(() => this.#retire(grader), IDLE_MS).unref();
  }

  #retire(grader: Grader): void {
    this.#graders.delete(grader);
    grader.child.stdin?.end();
  }

  /** Only the job that a grader was on, or one that waited for its reader, can have killed it. */
  #bury(grader: Grader): void {
    this.#retire(grader);
    const current = grader.waiting.find(({ isAsking }) => !isAsking);
    for (const waiting of grader.waiting.splice(0)) {
      const isSuspect = waiting === current || waiting.isAsking;
      if (isSuspect && ++waiting.deaths >= MAX_DEATHS) waiting.reject(new Error('The grader process died.'));
      else this.#send({ ...waiting, isAsking: false });
    }
  }
}
