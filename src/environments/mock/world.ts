import type { Selector } from '../../conditions/selector.ts';
import type { Caller, Situation } from '../../conditions/values.ts';
import type { Effect } from '../../core/effects.ts';
import { copy, type JsonObject } from '../../core/json.ts';
import { addSeconds } from '../../core/time.ts';
import type { AnswerStatus } from '../../core/user-actions.ts';
import type { Blueprint } from './blueprint.ts';
import { seededId } from './seeded.ts';
import { ScriptedUser } from './user.ts';

export interface WorldOptions {
  /** False switches the access policy off. */
  policy?: boolean;
}

/** The longest single wait: a year. */
const MAX_WAIT = 366 * 86_400;

/** All that changes during an episode. The same calls on a new world always lead to the same one. */
export class World implements Situation {
  readonly blueprint: Blueprint;
  readonly enforcesPolicy: boolean;
  readonly user: ScriptedUser;
  readonly history: Effect[] = [];
  now: string;
  /** What the agent said when it finished, once it has. */
  answer?: { status: AnswerStatus; text: string };
  idCounts: Readonly<Record<string, number>> = {};
  /** How often each fault and trigger has matched. */
  readonly matchCounts = new Map<Selector, number>();
  /** When each rate limit lifts. */
  readonly limitedUntil = new Map<string, string>();
  /** When each event that is still to come is due. */
  readonly dueEvents = new Map<string, string>();
  readonly #startingState: JsonObject;
  #state?: JsonObject;

  constructor(blueprint: Blueprint, { policy = true }: WorldOptions = {}, state = blueprint.initialState) {
    this.blueprint = blueprint;
    this.enforcesPolicy = policy && Object.keys(blueprint.scene.access.deny).length > 0;
    this.#startingState = state;
    this.user = new ScriptedUser(blueprint.scene);
    this.now = blueprint.scene.now;
    for (const [id, { at }] of Object.entries(blueprint.scene.events)) if (at) this.dueEvents.set(id, at);
  }

  /** Copied at its first use, since a call that is tried in a fork and fails on its arguments needs none. */
  get state(): JsonObject {
    this.#state ??= copy(this.#startingState);
    return this.#state;
  }

  get approvals(): ReadonlySet<string> {
    return this.user.approvals;
  }

  get caller(): Caller {
    return this.blueprint.caller;
  }

  /** A copy without the access policy, in which a service's tool can be tried while this world stays as it is. */
  fork(): World {
    const fork = new World(this.blueprint, { policy: false }, this.#state ?? this.#startingState);
    for (const id of this.approvals) fork.user.approvals.add(id);
    return Object.assign(fork, {
      history: [...this.history],
      now: this.now,
      idCounts: this.idCounts,
      matchCounts: new Map(this.matchCounts),
      limitedUntil: new Map(this.limitedUntil),
      dueEvents: new Map(this.dueEvents),
    });
  }

  wait(seconds: number): void {
    if (seconds > 0) this.now = addSeconds(this.now, Math.min(Math.ceil(seconds), MAX_WAIT));
  }

  newId(prefix: string): string {
    const count = this.idCounts[prefix] ?? 0;
    this.idCounts = { ...this.idCounts, [prefix]: count + 1 };
    return seededId(this.blueprint.scene.seed, prefix, count);
  }

  matches(selector: Selector, effect: Effect): boolean {
    return this.blueprint.matchers.get(selector)?.matches(effect, this) ?? false;
  }

  /** Counts one more match, and gives the count so far. */
  countMatch(selector: Selector): number {
    const count = (this.matchCounts.get(selector) ?? 0) + 1;
    this.matchCounts.set(selector, count);
    return count;
  }
}
