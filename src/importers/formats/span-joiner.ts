import { fromJsonText, isObject } from '../../core/json.ts';
import { by, takeAt } from '../../core/lists.ts';
import { type CallStep, gap, type Step, textIn } from '../trace.ts';
import { callSteps } from './messages.ts';
import { resultStep } from './results.ts';
import type { Span } from './spans.ts';

/** JSON with its keys in one order. */
function sorted(value: unknown): string {
  return JSON.stringify(value, (_, one) =>
    isObject(one) ? Object.fromEntries(Object.entries(one).sort(by(([key]) => key))) : one,
  );
}

/** Some providers give every call the same id, so its arguments count too. */
function keyOf(step: Step): string {
  if (step.type === 'call') return sorted(['call', step.id, step.args, step.tool]);
  return JSON.stringify(step.type === 'result' ? ['result', step.id ?? step.result.text] : step);
}

/** Joins the spans of one trace. Each request to a model repeats the conversation so far, and a tool's span repeats its call. */
export class Joiner {
  readonly steps: Step[] = [];
  readonly #counts = new Map<string, number>();
  readonly #unclaimed: CallStep[] = [];
  readonly #calls = new Map<Span, CallStep>();

  addRequest(steps: Step[]): void {
    const counts = new Map<string, number>();
    for (const step of steps) {
      const key = keyOf(step);
      const count = (counts.get(key) ?? 0) + 1;
      counts.set(key, count);
      if (count <= (this.#counts.get(key) ?? 0)) continue;
      this.#counts.set(key, count);
      this.steps.push(step);
      if (step.type === 'call') this.#unclaimed.push(step);
    }
  }

  addTool(tool: string, span: Span, outer?: Span): void {
    const { attributes, isError } = span;
    const id = textIn(attributes['gen_ai.tool.call.id']);
    const args = attributes['gen_ai.tool.call.arguments'] ?? attributes['gcp.vertex.agent.tool_call_args'];
    const fits = (call: CallStep): boolean => call.tool === tool && (!id || !call.id || call.id === id);
    const exact = this.#unclaimed.findIndex((call) => fits(call) && sorted(call.args) === sorted(fromJsonText(args)));
    const at = exact < 0 ? this.#unclaimed.findIndex(fits) : exact;
    const repeated = outer && this.#calls.get(outer);
    const isRepeat = repeated && (args === undefined || sorted(repeated.args) === sorted(fromJsonText(args)));
    let call = isRepeat ? repeated : takeAt(this.#unclaimed, at);
    if (!call) {
      const steps = callSteps(id, tool, args);
      call = steps[0] as CallStep;
      this.#counts.set(keyOf(call), (this.#counts.get(keyOf(call)) ?? 0) + 1);
      this.steps.push(
        ...steps,
        ...(args === undefined ? [gap(`The span of a call to ${tool.slice(0, 80)} has no arguments.`)] : []),
      );
    }
    this.#calls.set(span, call);
    const content = attributes['gen_ai.tool.call.result'] ?? attributes['gcp.vertex.agent.tool_response'];
    const answer = resultStep(id, content ?? attributes['error.type'], isError);
    if ((content !== undefined || isError) && answer.type === 'result') call.result = answer.result;
  }
}
