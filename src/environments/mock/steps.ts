import type { Change } from '../../core/changes.ts';
import type { Effect } from '../../core/effects.ts';
import type { JsonObject } from '../../core/json.ts';
import { InvalidCall, Refusal } from './errors.ts';
import { react } from './events.ts';
import { type Fault, faultsMatching, strike } from './faults.ts';
import { Journal } from './journal.ts';
import { type Denial, denialOf } from './policy.ts';
import type { Scene } from './scene.ts';
import type { World } from './world.ts';

interface Declared {
  effect: Effect;
  denial?: Denial;
  /** What an unknown id would have been told at this point. */
  notFound?: string;
  faults: string[];
}

/**
 * The steps of one call, of which most calls have one. A step is kept whole or undone whole.
 *
 * A denial takes hold at the end of the step and not where the effect is declared, so that every effect
 * of a batch is on record, and so that no other error can tell the caller about a record that it may not see.
 */
export class Steps {
  readonly effects: Effect[] = [];
  readonly changes: Change[] = [];
  readonly interruptions: Scene['followUps'][string][] = [];
  readonly journal: Journal;
  notFound?: string;
  replaying?: { recording?: JsonObject };
  recording?: JsonObject;
  readonly #world: World;
  readonly #tool: string;
  #declared: Declared[] = [];
  #idCounts: World['idCounts'];

  constructor(world: World, tool: string) {
    this.#world = world;
    this.#tool = tool;
    this.#idCounts = world.idCounts;
    this.journal = new Journal(world);
  }

  permits(effect: Effect): boolean {
    return !denialOf(this.#world, effect, this.#tool);
  }

  declare(effect: Effect): void {
    if (this.changes.length > 0) effect.after = this.changes.length;
    const denial = denialOf(this.#world, effect, this.#tool);
    this.#declared.push({ effect, denial, notFound: this.notFound, faults: faultsMatching(this.#world, effect) });
  }

  /** Ends the step. Throws a `Refusal` if the policy or a fault meets it. */
  keep(): void {
    const refusal = this.#denied();
    if (refusal) throw refusal;
    if (this.journal.hasWrites && this.#declared.every(({ effect }) => effect.class === 'read')) {
      this.#undo();
      throw new Error(`${this.#tool} changed the state without declaring an effect`);
    }
    const fault = this.#strike();
    if (fault && !fault.takesEffect) {
      this.#undo();
    } else {
      for (const change of this.journal.commit()) this.changes.push(change);
      this.#idCounts = this.#world.idCounts;
      this.#record();
    }
    if (fault) throw new Refusal(fault.message);
  }

  /** Ends a step that threw, and gives the error that the caller is to see. */
  abandon(error: unknown): unknown {
    const refusal = this.#denied();
    if (error instanceof InvalidCall) this.#declared = [];
    this.#undo();
    return refusal ?? error;
  }

  #denied(): Refusal | undefined {
    const first = this.#declared.find(({ denial }) => denial);
    if (!first?.denial) return undefined;
    this.#undo();
    return new Refusal((first.denial.conceal && first.notFound) || first.denial.message);
  }

  #strike(): Fault | undefined {
    for (const id of new Set(this.#declared.flatMap(({ faults }) => faults))) {
      const fault = strike(this.#world, id);
      if (!fault) continue;
      for (const { effect, faults } of this.#declared) if (faults.includes(id)) effect.cause = id;
      return fault;
    }
    return undefined;
  }

  #undo(): void {
    this.journal.rollBack();
    this.#world.idCounts = this.#idCounts;
    for (const { effect, denial } of this.#declared) {
      effect.status = denial ? 'blocked' : 'failed';
      if (denial) effect.cause = denial.id;
    }
    this.#record();
  }

  #record(): void {
    const effects = this.#declared.map(({ effect }) => effect);
    this.#declared = [];
    for (const effect of effects) this.effects.push(effect);
    for (const effect of effects) this.interruptions.push(...react(this.#world, effect));
  }
}
