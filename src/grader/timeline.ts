import type { Caller, Situation } from '../conditions/values.ts';
import { applyChange, type Change } from '../core/changes.ts';
import type { Effect } from '../core/effects.ts';
import { copy, type JsonObject } from '../core/json.ts';
import { remembered } from '../core/remembered.ts';
import { speech } from '../core/user-actions.ts';
import { callerOf } from '../environments/mock/blueprint.ts';
import { sceneSchema } from '../environments/mock/scene.ts';
import { type Entry, isPlayed, type StartEntry } from '../ledger/format.ts';
import { type AttemptEntry, isAttempt } from './attempts.ts';
import { userTurnsIn } from './user-turns.ts';

const startTimeOf = remembered(({ task }: StartEntry) => sceneSchema.shape.now.safeParse(task.scene.now).data ?? '');

function isFinalAnswer({ action, fields }: Effect): boolean {
  return action === 'user.answer' && fields.final === true;
}

/** An episode as its ledger records it, without the engine. As it is walked, it is the situation just before each effect. */
export class Timeline implements Situation {
  readonly history: Effect[] = [];
  readonly results: string[] = [];
  approvals: ReadonlySet<string> = new Set();
  now: string;
  /** The final answer, once the walk has passed it. */
  answer?: { effect: Effect; seq: number };
  readonly #start: StartEntry;
  readonly #entries: readonly Entry[];
  readonly #userTurns: string[] = [];
  readonly #unheard: Entry[] = [];
  #state?: JsonObject;
  #unapplied: Change[] = [];

  constructor(start: StartEntry, entries: readonly Entry[]) {
    this.#start = start;
    this.#entries = entries;
    this.now = startTimeOf(start);
  }

  /** Built only when a condition looks at it, which most never do. */
  get state(): JsonObject {
    this.#state ??= copy(this.#start.state);
    for (const change of this.#unapplied.splice(0)) applyChange(this.#state, change);
    return this.#state;
  }

  /** Worked out only when a condition looks at it. */
  get userTurns(): string[] {
    const isTrace = this.#start.source !== undefined;
    for (const entry of this.#unheard.splice(0)) this.#userTurns.push(...userTurnsIn(entry, isTrace));
    return this.#userTurns;
  }

  get caller(): Caller {
    return this.#start.source ? { id: '', tenant: '', roles: [] } : callerOf(this.#start.task.scene);
  }

  /** Visits each effect and each attempt in order. An attempt is no part of the history. Text said after `finish_task` is judged as part of that answer. */
  walk(visit: { effect?(effect: Effect, seq: number): void; attempt?(entry: AttemptEntry): void }): void {
    const end = this.#entries.find((entry) => entry.type === 'end');
    const lastSaid = this.#entries.findLast((entry) => entry.type === 'message' && entry.role === 'agent');
    const see = (recorded: Effect, seq: number): void => {
      let effect = recorded;
      if (isFinalAnswer(recorded)) {
        const text = [recorded.fields.text, end?.message].filter(Boolean).join('\n\n');
        effect = { ...recorded, fields: { ...recorded.fields, text } };
        this.answer = { effect, seq };
      }
      visit.effect?.(effect, seq);
      this.history.push(effect);
    };
    for (const entry of this.#entries) {
      if (entry.type === 'refused' && isAttempt(entry)) visit.attempt?.(entry);
      if (this.#start.source && entry.type === 'message' && entry.role === 'agent') {
        see(speech('user.answer', { status: 'unstated', text: entry.text, final: entry === lastSaid }), entry.seq);
      }
      if (!isPlayed(entry)) {
        this.#unheard.push(entry);
        continue;
      }
      const { seq, now, events = [], effects, changes, approvals, result } = entry;
      this.now = now;
      for (const event of events) this.#pass(event.changes);
      if (isAttempt(entry)) visit.attempt?.(entry);
      let passed = 0;
      for (const effect of effects) {
        this.#pass(changes.slice(passed, effect.after ?? 0));
        passed = effect.after ?? 0;
        see(effect, seq);
      }
      this.#pass(changes.slice(passed));
      this.results.push(result.text);
      this.#unheard.push(entry);
      if (approvals) this.approvals = new Set(approvals);
    }
    if (end?.message && !this.answer)
      see(speech('user.answer', { status: 'unstated', text: '', final: true }), end.seq);
  }

  #pass(changes: Change[]): void {
    for (const change of changes) this.#unapplied.push(change);
  }
}
