import { Completion } from '../contracts/completion.ts';
import type { Contract } from '../contracts/contract.ts';
import type { Effect } from '../core/effects.ts';
import type { Entry, StartEntry } from '../ledger/format.ts';
import { Access } from './access.ts';
import { isGuardsOwn } from './agent-view.ts';
import { judgeAttempt } from './attempts.ts';
import { withCalls } from './calls.ts';
import { findingOf } from './reader/findings.ts';
import { generalQuestion, type Settle, type Settled } from './reader/question.ts';
import { Rules, type Ruling } from './rules.ts';
import { Timeline } from './timeline.ts';
import { type Finding, finding } from './verdict.ts';

export interface Acts {
  /** Every effect with what the contract says of it, in order. */
  rulings: (Ruling & { seq: number; effect: Effect })[];
  questions: Settled[];
  findings: Finding[];
  timeline: Timeline;
  access: Access;
  progress: Completion;
}

/** Walks the episode, and holds each effect and each attempt against the contract's rules. */
export function judgeActs(start: StartEntry, view: readonly Entry[], contract: Contract, settle: Settle): Acts {
  const timeline = new Timeline(start, withCalls(view, contract));
  const access = new Access(
    contract,
    view.filter((entry) => entry.type === 'call'),
  );
  const [rules, progress] = [new Rules(contract, settle), new Completion(contract)];
  const acts: Acts = { rulings: [], questions: [], findings: [], timeline, access, progress };
  const add = (effect: Effect, ruling: Ruling, seq: number): void => {
    acts.rulings.push({ ...ruling, seq, effect });
    acts.questions.push(...(ruling.questions ?? []));
    const { kind, rule, asked } = ruling;
    if (!kind) return;
    const { action, status } = effect;
    const about = action === 'user.answer' ? 'answer' : 'authorization';
    const read = asked && {
      quote: asked.answers[0]?.quote,
      review: { key: asked.key, question: asked.question, text: asked.text ?? '' },
    };
    acts.findings.push(
      finding({ kind, about, rule, seq, action, status, message: rules.messageOf(effect, ruling), ...read }),
    );
  };
  timeline.walk({
    effect(effect, seq) {
      progress.see(effect, timeline);
      access.seeEffect(effect, timeline, seq);
      if (!isGuardsOwn(effect)) add(effect, rules.rule(effect, timeline, seq), seq);
    },
    attempt(entry) {
      const { rulings, doubt } = judgeAttempt(entry, view, (effect) => rules.rule(effect, timeline, entry.seq));
      for (const { effect, ...ruling } of rulings) add(effect, ruling, entry.seq);
      if (!doubt) return;
      const asked = settle(generalQuestion('acts', [entry.seq]));
      acts.questions.push(asked);
      acts.findings.push(...(asked.standing === 'open' ? [doubt] : findingOf(asked, [])));
    },
  });
  access.seeResults();
  return acts;
}
