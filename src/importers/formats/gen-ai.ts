/** What spans say of an agent, by OpenTelemetry's GenAI conventions, their older forms, and those of Google's ADK. */
import { fromJsonText, isObject, type JsonObject, put } from '../../core/json.ts';
import { by, countBefore, groupBy } from '../../core/lists.ts';
import { actsOf, gap, objectIn, type Step, type Trace, textIn } from '../trace.ts';
import { conversationOf } from './conversation.ts';
import { messageSteps, messagesSteps } from './messages.ts';
import { Joiner } from './span-joiner.ts';
import type { Span } from './spans.ts';

const MODEL_OPERATIONS = ['chat', 'text_completion', 'generate_content'];

/** The list that keys such as `gen_ai.prompt.2.tool_calls.0.name` spell out. */
function numbered(attributes: JsonObject, prefix: string): JsonObject[] {
  const items = new Map<number, JsonObject>();
  for (const [key, value] of Object.entries(attributes)) {
    const [, at, rest] = (key.startsWith(prefix) && /^\.(\d+)\.(.+)$/.exec(key.slice(prefix.length))) || [];
    if (!rest) continue;
    const item = items.get(Number(at)) ?? {};
    put(item, rest.replace(/^function\./, ''), value);
    items.set(Number(at), item);
  }
  return [...items].sort(by(([at]) => at)).map(([, item]) => item);
}

function numberedSteps(attributes: JsonObject, prefix: string, role: string): Step[] {
  return numbered(attributes, prefix).flatMap((item) =>
    messageSteps({ role, ...item, tool_calls: item.tool_calls ?? numbered(item, 'tool_calls') }),
  );
}

function eventSteps({ name, attributes }: Span['events'][number]): Step[] {
  const role = name === 'gen_ai.choice' ? 'assistant' : /^gen_ai\.(\w+)\.message$/.exec(name)?.[1];
  if (!role) return attributeSteps(attributes);
  const body = objectIn(fromJsonText(attributes['gen_ai.event.content'] ?? attributes));
  const message = fromJsonText(body.message ?? body);
  return messageSteps({ role, ...(isObject(message) ? message : { content: message }) });
}

function attributeSteps(attributes: JsonObject): Step[] {
  const read = (key: string): unknown => fromJsonText(attributes[key]);
  const current = ['gen_ai.input.messages', 'gen_ai.output.messages'].flatMap((key) =>
    attributes[key] && !Array.isArray(read(key)) ? gap(`A span's ${key} is cut short.`) : messagesSteps(read(key)),
  );
  if (current.length > 0)
    return [...messageSteps({ role: 'system', content: read('gen_ai.system_instructions') }), ...current];
  const older = [
    ...numberedSteps(attributes, 'gen_ai.prompt', 'user'),
    ...messagesSteps(read('gen_ai.prompt')),
    ...numberedSteps(attributes, 'gen_ai.completion', 'assistant'),
    ...messagesSteps(read('gen_ai.completion')),
  ];
  const adk = { request: read('gcp.vertex.agent.llm_request'), response: read('gcp.vertex.agent.llm_response') };
  return older.length > 0 ? older : (conversationOf(adk)?.steps ?? []);
}

function toolOf({ attributes, name }: Span): string | undefined {
  const operation = attributes['gen_ai.operation.name'] ?? (attributes['gen_ai.tool.name'] && 'execute_tool');
  const isTool = operation === 'execute_tool' || name.startsWith('execute_tool ');
  const tool = textIn(attributes['gen_ai.tool.name']) ?? name.replace('execute_tool ', '');
  // ADK sums up parallel calls in one more span.
  return isTool && !tool.startsWith('(merged') ? tool : undefined;
}

function isModelCall({ attributes }: Span): boolean {
  const operation = attributes['gen_ai.operation.name'];
  return operation === undefined ? 'gen_ai.request.model' in attributes : MODEL_OPERATIONS.includes(String(operation));
}

function traceOf(spans: Span[]): Trace {
  const byId = new Map(spans.map((span) => [span.id, span]));
  const ancestorsOf = (span: Span): Span[] => {
    const line = new Set<Span>();
    for (let up = byId.get(span.parent ?? ''); up && !line.has(up); up = byId.get(up.parent ?? '')) line.add(up);
    return [...line];
  };
  const told = new Map(
    spans.map((span) => [
      span,
      toolOf(span) ? [] : [...attributeSteps(span.attributes), ...span.events.flatMap(eventSteps)],
    ]),
  );
  const telling = spans.filter((span) => told.get(span)?.length);
  // A framework's span often repeats the provider's span within it. Below a tool is another agent's conversation.
  const repeating = new Set(
    telling.flatMap((span) => {
      const line = ancestorsOf(span);
      return line.slice(0, countBefore(line, toolOf));
    }),
  );
  const joiner = new Joiner();
  for (const span of spans) {
    const [tool, steps = [], line] = [toolOf(span), told.get(span), ancestorsOf(span)];
    // A framework, its MCP client and the server may each make a span of one call.
    const outer = line.find((up) => toolOf(up) || isModelCall(up));
    if (tool) joiner.addTool(tool, span, outer && toolOf(outer) === tool ? outer : undefined);
    else if (repeating.has(span)) continue;
    else if (steps.length > 0) joiner.addRequest(line.some(toolOf) ? actsOf(steps) : steps);
    else if (isModelCall(span) && !line.some((up) => told.get(up)?.length)) {
      joiner.addRequest([gap('The span of a request to a model has no messages. Have them recorded.')]);
    }
  }
  const start = new Date(spans[0]?.start ?? Number.NaN);
  return { steps: joiner.steps, time: Number.isNaN(start.getTime()) ? undefined : start.toISOString() };
}

/** One trace for each trace id under which an agent did anything. */
export function genAiTraces(spans: Span[]): Trace[] {
  const distinct = [...new Map(spans.map((span) => [`${span.trace} ${span.id}`, span])).values()];
  const traces = [...groupBy(distinct, ({ trace }) => trace).values()].map((one) =>
    traceOf(one.sort(by(({ start }) => start))),
  );
  return traces.filter(({ steps }) => steps.length > 0);
}
