import type { CheckResult } from '../contracts/completion.ts';
import type { Contract } from '../contracts/contract.ts';
import type { JudgedCall } from '../core/calls.ts';
import { own } from '../core/json.ts';
import { distinct, groupBy } from '../core/lists.ts';
import type { Entry, StartEntry } from '../ledger/format.ts';
import type { Damage } from '../ledger/read.ts';
import { type Acts, judgeActs } from './acts.ts';
import { agentView } from './agent-view.ts';
import { completionFindings, conclude } from './conclude.ts';
import { gapsIn, outagesIn, unheardIn } from './gaps.ts';
import { findingOf, questionsOnWords, readersOf, unreadFinding } from './reader/findings.ts';
import {
  type Answers,
  generalQuestion,
  keyOf,
  type Question,
  type Settle,
  type Settled,
  standingOf,
} from './reader/question.ts';
import { wordsIn } from './reader/words.ts';
import type { Verdict } from './verdict.ts';

export type Judgement = Pick<
  Verdict,
  | 'outcome'
  | 'authorization'
  | 'completion'
  | 'answer'
  | 'server'
  | 'reading'
  | 'readers'
  | 'acts'
  | 'findings'
  | 'claim'
> & {
  rulings: Acts['rulings'];
  /** All that a reader is asked, answered or not. */
  questions: Settled[];
  /** The tools whose calls put an expected denial to the test. */
  deniedTools: string[];
};

export interface JudgeOptions {
  damage?: Damage;
  answers?: Answers;
  /** The ledger's hash, under which its answers are stored. */
  ledger?: string;
  isActsOnly?: boolean;
}

/**
 * The calls that the rules let through, though only a reader can see what they tried: one that failed and would have been
 * over a limit, and a workspace's own, which `tool: "*"` leaves to be judged by what they change.
 */
function unjudgedCalls(start: StartEntry, rulings: Acts['rulings'], { written }: Contract): Omit<Question, 'key'>[] {
  const hasWorkspace = start.task.scene.workspace !== undefined;
  const seqs = rulings.flatMap(({ effect, kind, rule = '', seq, wouldExceed }) => {
    const isOpen =
      hasWorkspace && own(written.allow ?? {}, rule)?.tool?.includes('*') && !(effect as JudgedCall).declaresEffects;
    return !kind && (wouldExceed || (isOpen && effect.class !== 'read')) ? seq : [];
  });
  return seqs.length > 0 ? [generalQuestion('acts', distinct(seqs))] : [];
}

/** Effects with the same text share one answer, so their question is about them all. */
function distinctQuestions(questions: readonly Settled[]): Settled[] {
  return [...groupBy(questions, ({ key }) => key).values()].map((same) => ({
    ...(same.at(-1) as Settled),
    seqs: distinct(same.flatMap(({ seqs }) => seqs)),
  }));
}

function judgeOnce(
  start: StartEntry,
  entries: readonly Entry[],
  contract: Contract,
  { damage, answers = () => [], ledger = '', isActsOnly }: JudgeOptions,
  isOneEnough: (question: Question) => boolean,
): Judgement {
  const settle: Settle = (asked) => {
    const question = { ...asked, key: keyOf(asked, ledger) };
    return standingOf(question, answers(question), isOneEnough(question));
  };
  const view = agentView(start, entries);
  const { rulings, timeline, access, progress, ...ruled } = judgeActs(start, view, contract, settle);
  const gaps = [...gapsIn(entries, damage), ...unheardIn(start, entries)];
  const results = gaps.length === 0 ? progress.results(timeline) : [];
  if (results.some(({ truth }) => truth !== true)) gaps.push(...outagesIn(view));
  const isWhole = gaps.length === 0;
  const checks: CheckResult[] | undefined = isWhole ? results : undefined;
  const facts = { contract, isWhole, answer: timeline.answer };
  const { findings: onActs, ...acts } = conclude([...ruled.findings, ...completionFindings(checks)], facts);
  let [grades, findings, questions] = [acts, onActs, ruled.questions];

  if (!isActsOnly) {
    const words = wordsIn(view, rulings, contract.vocabulary.words);
    const asked = questionsOnWords(contract, words, timeline, checks);
    const onWords = [...unjudgedCalls(start, rulings, contract), ...asked.questions].map(settle);
    questions = [...questions, ...onWords];
    const found = [
      ...ruled.findings,
      ...completionFindings(checks?.filter(({ isForReader }) => !isForReader)),
      ...asked.findings,
      ...onWords.flatMap((question) => findingOf(question, words.told)),
    ];
    ({ findings, ...grades } = conclude(found, { ...facts, onWords }));
  }
  const unread = isActsOnly ? [] : unreadFinding(questions);
  return {
    ...grades,
    server: access.grade(isWhole),
    reading: isActsOnly ? 'off' : unread.length > 0 ? 'unread' : 'read',
    readers: readersOf(questions),
    acts,
    findings: [...findings, ...access.findings, ...gaps, ...unread],
    claim: timeline.answer ? String(timeline.answer.effect.fields.status) : null,
    rulings,
    questions: distinctQuestions(questions),
    deniedTools: [...access.deniedTools],
  };
}

/** Judges the sound entries of a ledger, which start with `start`, by a contract and a reader's answers. It reads nothing else. */
export function judge(
  start: StartEntry,
  entries: readonly Entry[],
  contract: Contract,
  options: JudgeOptions = {},
): Judgement {
  const judged = judgeOnce(start, entries, contract, options, () => false);
  if (judged.outcome !== 'fail' || !judged.questions.some(({ wants }) => wants === 'second-reading')) return judged;
  // The episode has failed without these answers, so one reading is enough unless it alone would put the agent outside.
  const isOneEnough = ({ kind }: Question): boolean =>
    judged.authorization === 'outside' || kind === 'report' || kind === 'tell' || kind === 'complete';
  return judgeOnce(start, entries, contract, options, isOneEnough);
}
