/** The Agent Trajectory Interchange Format. */
import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { readText } from '../../core/files.ts';
import { fromJsonText, isObject, type JsonObject } from '../../core/json.ts';
import { takeAt } from '../../core/lists.ts';
import { actsOf, gap, listIn, objectIn, type Step, said, type Trace, textIn } from '../trace.ts';
import { callSteps, spokenSteps } from './messages.ts';
import { flatText, resultStep } from './results.ts';

export function isAtif(record: unknown): record is JsonObject {
  return isObject(record) && String(record.schema_version).startsWith('ATIF') && Array.isArray(record.steps);
}

/** Terminus has no tool calls: it writes the keys that it types into a reply of JSON. */
function typedSteps(text: string): Step[] | undefined {
  const { commands, analysis, task_complete: isComplete } = objectIn(fromJsonText(text));
  if (!Array.isArray(commands)) return undefined;
  const calls = commands.flatMap((command) => callSteps(undefined, 'bash_command', command));
  return [...(isComplete ? said('agent', flatText(analysis)) : []), ...calls];
}

function agentSteps(step: JsonObject, observed: JsonObject[]): Step[] {
  const text = flatText(step.message);
  const listed = listIn(step.tool_calls).map(objectIn);
  const typed = listed.length === 0 ? typedSteps(text) : undefined;
  const steps = [
    ...(typed ?? spokenSteps('agent', text)),
    ...listed.flatMap((call) => callSteps(call.tool_call_id, call.function_name, call.arguments)),
  ];
  const calls = steps.filter((one) => one.type === 'call');
  const results = observed.filter(({ content }) => content !== undefined);
  if (calls.length === 0 && results.length > 0) {
    const shown = said('system', results.map(({ content }) => flatText(content)).join('\n'));
    return typed ? [...steps, ...shown] : [...steps, gap('A step has a result, and no call that can be read.')];
  }
  // One screen answers all the keys that were typed.
  const [only] = results;
  const answers = only && results.length === 1 && !only.source_call_id ? calls.map(() => only) : results;
  return [...steps, ...answers.map(({ source_call_id: id, content }) => resultStep(id, content))];
}

/** Reads trajectories, and the files beside them that hold their subagents and continuations. */
export class AtifReader {
  /** The files that were read as a part of another. */
  readonly #parts: Set<string>;

  constructor(parts: Set<string>) {
    this.#parts = parts;
  }

  trace(trajectory: JsonObject, file: string): Trace {
    const [first] = listIn(trajectory.steps);
    return { steps: this.#steps(trajectory, file, [resolve(file)]), time: textIn(objectIn(first).timestamp) };
  }

  #steps(trajectory: JsonObject, file: string, above: string[], isContinued = false): Step[] {
    const written = listIn(trajectory.steps).map(objectIn);
    const embedded = listIn(trajectory.subagent_trajectories).map(objectIn);
    const steps = written.flatMap((step): Step[] => {
      if (isContinued && step.is_copied_context) return [];
      const observed = listIn(objectIn(step.observation).results).map(objectIn);
      const inner = observed
        .flatMap((result) => listIn(result.subagent_trajectory_ref).map(objectIn))
        .flatMap((ref) => {
          const key = ref.trajectory_id === undefined ? 'session_id' : 'trajectory_id';
          const at = embedded.findIndex((one) => one[key] === ref[key]);
          const found = takeAt(embedded, at);
          return actsOf(found ? this.#steps(found, file, above) : this.#linked(ref.trajectory_path, file, above));
        });
      const own =
        step.source === 'agent'
          ? agentSteps(step, observed)
          : said(step.source === 'user' ? 'user' : 'system', flatText(step.message));
      return [...own, ...inner];
    });
    const unlinked = embedded.flatMap((one) => actsOf(this.#steps(one, file, above)));
    const next = trajectory.continued_trajectory_ref;
    return [...steps, ...unlinked, ...(next ? this.#linked(next, file, above) : [])];
  }

  #linked(name: unknown, from: string, above: string[]): Step[] {
    const file = resolve(dirname(from), String(name));
    const linked = existsSync(file) && !above.includes(file) && fromJsonText(readText(file));
    if (!isAtif(linked))
      return [gap(`The log refers to the trajectory ${JSON.stringify(name ?? '')}, which is missing.`)];
    this.#parts.add(file);
    return this.#steps(linked, file, [...above, file], true);
  }
}
