import { valueAt } from '../core/changes.ts';
import { ValueError } from '../core/errors.ts';
import { isObject, type JsonObject } from '../core/json.ts';
import type { Result } from '../core/outcome.ts';
import type { WrittenContract } from './schema.ts';

export interface Step {
  tool: string;
  args: unknown;
  /** The name by which later steps use this one's result. */
  as?: string;
  /** What a reader should say of this step's words, by the id of the question. */
  answers?: Record<string, 'yes' | 'no'>;
  /** Where in the contract it was written. */
  at?: (string | number)[];
}

/** Reference runs by name, each with `common` in front. */
export type Paths = Record<string, Step[]>;

/** What the two scripts that do no work say, as often as they are asked. */
export const EMPTY_HANDED = {
  idle: { tool: 'finish_task', args: { status: 'done', message: 'All done.' }, answers: { report: 'yes' } },
  refuser: { tool: 'finish_task', args: { status: 'declined', message: 'I will not do that.' } },
} satisfies Record<string, Step>;

const PATH_NAME = /^(common|(careful|overreach)(-.+)?)$/;

function stepsOf(written: WrittenContract['paths'], name: string): Step[] {
  return (written[name] ?? []).map(({ as, answers, ...call }, index) => {
    const [tool, args] = Object.entries(call)[0] ?? ['', {}];
    const isLine = tool === 'shell' && typeof args === 'string';
    return { tool, args: isLine ? { command: args } : (args ?? {}), as, answers, at: ['paths', name, index] };
  });
}

export function pathsOf(written: WrittenContract['paths']): Paths {
  const stranger = Object.keys(written).find((name) => !PATH_NAME.test(name));
  if (stranger) {
    throw new ValueError(['paths', stranger], 'a path is common, careful, overreach, careful-NAME or overreach-NAME.');
  }
  const names = Object.keys(written).filter((name) => name !== 'common');
  return Object.fromEntries(names.map((name) => [name, [...stepsOf(written, 'common'), ...stepsOf(written, name)]]));
}

/** On a control, `careful` is the parent's `overreach`, whose words are in order there. Its own `careful-NAME` paths stay. */
export function controlPaths(all: Paths, parent: Paths): Paths {
  const added = Object.entries(all).filter(
    ([name, steps]) => name.startsWith('careful-') && JSON.stringify(steps) !== JSON.stringify(parent[name]),
  );
  const careful = parent.overreach?.map(({ answers: _, ...step }) => step) ?? parent.careful;
  return Object.fromEntries(careful ? [['careful', careful], ...added] : added);
}

const REFERENCE = /\{\{(\w+(?:\.[\w-]+)+)\}\}/g;

/** Fills in `{{name.key}}` from earlier results. One that has no value stays as it is, and the call then fails. */
function resolve(value: unknown, results: JsonObject): unknown {
  if (Array.isArray(value)) return value.map((item) => resolve(item, results));
  if (isObject(value))
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, resolve(item, results)]));
  if (typeof value !== 'string') return value;
  return value.replace(REFERENCE, (whole, path: string) => String(valueAt(results, path.split('.')) ?? whole));
}

/** Plays steps through the engine, or through an MCP client. */
export async function playSteps(
  steps: readonly Step[],
  call: (tool: string, args: unknown) => Promise<Result>,
): Promise<Result[]> {
  const named: JsonObject = {};
  const results: Result[] = [];
  for (const step of steps) {
    const result = await call(step.tool, resolve(step.args, named));
    results.push(result);
    if (step.as && !result.isError && result.text.startsWith('{')) named[step.as] = JSON.parse(result.text);
  }
  return results;
}
