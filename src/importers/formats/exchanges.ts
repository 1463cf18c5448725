import { hashOf } from '../../core/json.ts';
import { takeAt } from '../../core/lists.ts';
import { gap, type Step, type Trace } from '../trace.ts';
import type { Exchange } from './conversation.ts';

/** How many conversations may be under way at once in one log. */
const MAX_OPEN = 500;

/** For each step, a hash of the conversation up to it. A client may send a call back under another id. */
function prefixesOf(steps: Step[]): string[] {
  let hash = '';
  return steps.map((step) => {
    hash = hashOf([hash, step.type === 'call' ? [step.tool, step.args] : step]);
    return hash;
  });
}

function closed(exchange: Exchange): Trace {
  if (exchange.previousId === undefined) return exchange;
  return {
    ...exchange,
    steps: [gap('The conversation continues a response that is not in the log.'), ...exchange.steps],
  };
}

/** Joins a log of requests. Each repeats its conversation so far, or names the response that it follows. */
export class Exchanges {
  /** The one that was last continued comes last. */
  readonly #open: { exchange: Exchange; hash?: string }[] = [];

  /** Gives the conversations that nothing can continue any more. */
  *add(later: Exchange): Generator<Trace> {
    this.#open.push(later.isExchange ? this.#joined(later) : { exchange: later });
    for (let [first] = this.#open; first; [first] = this.#open) {
      if (first.exchange.isExchange && this.#open.length <= MAX_OPEN) return;
      this.#open.shift();
      yield closed(first.exchange);
    }
  }

  end(): Trace[] {
    return this.#open.map(({ exchange }) => closed(exchange));
  }

  #joined(later: Exchange): { exchange: Exchange; hash?: string } {
    if (later.previousId !== undefined) {
      const at = this.#open.findLastIndex(({ exchange }) => exchange.responseId === later.previousId);
      const earlier = takeAt(this.#open, at)?.exchange;
      if (!earlier) return { exchange: later };
      return { exchange: { ...later, previousId: earlier.previousId, steps: [...earlier.steps, ...later.steps] } };
    }
    const prefixes = prefixesOf(later.steps);
    const hash = prefixes.pop();
    const lengths = this.#open.map(({ exchange: { steps, job }, hash: whole }) =>
      whole && job === later.job && whole === prefixes[steps.length - 1] ? steps.length : 0,
    );
    const longest = Math.max(0, ...lengths);
    if (longest > 0) this.#open.splice(lengths.lastIndexOf(longest), 1);
    return { exchange: later, hash };
  }
}
