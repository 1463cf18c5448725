/** Codex's session files, and the events of `codex exec --json`. */
import { dirname, join, resolve } from 'node:path';
import { namesIn } from '../../core/files.ts';
import { fromJsonText, isObject, type JsonObject } from '../../core/json.ts';
import { allRecords, UNREADABLE } from '../records.ts';
import { interleaved, type Moment, momentOf, sessionsIn } from '../threads.ts';
import { gap, objectIn, type Step, said, type Trace, textIn } from '../trace.ts';
import { itemSteps } from './codex-items.ts';
import { Session } from './codex-session.ts';
import { flatText } from './results.ts';

const UNSAID_ITEMS = ['reasoning', 'todo_list', 'error'];
const CUT_LINE = gap('A line of the session is not JSON.');

export function isCodex(record: unknown): boolean {
  if (!isObject(record)) return false;
  const type = String(record.type);
  return (
    (['session_meta', 'response_item'].includes(type) && isObject(record.payload)) || /^(thread|item)\.\w+$/.test(type)
  );
}

/** The lines that start an item which its thread never completes. */
function unfinishedIn(lines: JsonObject[]): Set<JsonObject> {
  const [unfinished, completed] = [new Set<JsonObject>(), new Set<unknown>()];
  for (const line of lines.toReversed()) {
    const { id } = objectIn(line.item);
    if (line.type === 'thread.started') completed.clear();
    if (line.type === 'item.completed') completed.add(id);
    if (line.type === 'item.started' && !completed.has(id)) unfinished.add(line);
  }
  return unfinished;
}

function eventSteps(line: JsonObject, unfinished: Set<JsonObject>): Step[] {
  const item = objectIn(line.item);
  if (UNSAID_ITEMS.includes(String(item.type))) return [];
  if (unfinished.has(line)) return itemSteps(item, false);
  if (line.type !== 'item.completed') return [];
  if (item.type === 'agent_message') return said('agent', flatText(item.text));
  const isSpawn = item.tool === 'spawn_agent';
  return [...itemSteps(item), ...(isSpawn ? [gap('What a subagent did is only in the session files.')] : [])];
}

/** Sessions lie in a folder for each day, and a subagent may start on a later day than its session. */
function fileOf(thread: string, beside: string): string | undefined {
  const month = dirname(dirname(resolve(beside)));
  for (const folder of [
    dirname(beside),
    ...namesIn(month).flatMap((day) => (/^\d\d$/.test(day) ? join(month, day) : [])),
  ]) {
    const name = namesIn(folder).find((one) => one.endsWith(`-${thread}.jsonl`));
    if (name) return resolve(folder, name);
  }
  return undefined;
}

function threadStarted({ item, output }: JsonObject): string | undefined {
  const { type, kind, agent_thread_id: thread } = objectIn(item);
  return textIn(type === 'SubAgentActivity' && kind === 'started' ? thread : objectIn(fromJsonText(output)).agent_id);
}

async function subagent(thread: string | undefined, file: string, parts: Set<string>): Promise<Moment[]> {
  const found = thread && fileOf(thread, file);
  if (!found) return [{ steps: [gap('The session file of a subagent is missing.')] }];
  if (parts.has(found)) return [];
  parts.add(found);
  return momentsOf(await allRecords(found), found, parts);
}

async function momentsOf(records: unknown[], file: string, parts: Set<string>): Promise<Moment[]> {
  const [lines, session, moments] = [records.map(objectIn), new Session(), [] as Moment[]];
  // A subagent's file starts with a copy of its parent's.
  const own = Number(objectIn(lines[0]?.payload).subagent_history_start_ordinal ?? 0);
  const unfinished = unfinishedIn(lines);
  const spawns = new Map<unknown, string | undefined>();
  for (const [at, line] of lines.entries()) {
    if (Number(line.ordinal) < own) continue;
    const steps =
      records[at] === UNREADABLE ? [CUT_LINE] : line.item ? eventSteps(line, unfinished) : session.stepsOf(line);
    const [moment, payload] = [momentOf(line.timestamp, steps), objectIn(line.payload)];
    const id = payload.call_id ?? objectIn(payload.item).id;
    if (spawns.has(id)) spawns.set(id, spawns.get(id) ?? threadStarted(payload));
    if (payload.name === 'spawn_agent') spawns.set(id, undefined);
    if (spawns.has(id) && 'output' in payload) moment.spawned = await subagent(spawns.get(id), file, parts);
    moments.push(moment);
  }
  return interleaved([...moments, { steps: session.scripts.gaps() }]);
}

/** `parts` gains the files of the subagents that were read. */
export async function codexTraces(records: unknown[], file: string, parts: Set<string>): Promise<Trace[]> {
  const known = new Set<unknown>();
  const startsOne = (record: unknown): boolean => {
    const { type, thread_id: thread, payload } = objectIn(record);
    const { id = thread, forked_from_id: origin } = objectIn(payload);
    if ((type !== 'session_meta' && type !== 'thread.started') || known.has(id)) return false;
    const isFirst = known.size === 0;
    known.add(id).add(origin ?? id);
    return !isFirst;
  };
  const traces: Trace[] = [];
  for (const session of sessionsIn(records, startsOne)) {
    const { timestamp, payload } = objectIn(session[0]);
    const isAlone = objectIn(objectIn(payload).source).subagent !== undefined;
    const steps = (await momentsOf(session, file, parts)).flatMap((moment) => moment.steps);
    const missing = isAlone ? [gap("This is a subagent's session, without the one that started it.")] : [];
    traces.push({ steps: [...missing, ...steps], time: textIn(timestamp) });
  }
  return traces;
}
