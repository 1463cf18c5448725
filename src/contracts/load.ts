import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Vocabulary, vocabularyOf } from '../conditions/shapes.ts';
import { withTools } from '../conditions/tools.ts';
import { didYouMean, FileError, ValueError } from '../core/errors.ts';
import { isObject, isSame, type JsonObject } from '../core/json.ts';
import type { Origin } from '../environments/environment.ts';
import { publishedTools } from '../environments/mock/environment.ts';
import { World } from '../environments/mock/world.ts';
import { bringsOwnTools, realServersOf } from '../environments/own/schema.ts';
import type { Pack } from '../tasks/pack.ts';
import type { Playable } from '../tasks/playable.ts';
import type { Task } from '../tasks/schema.ts';
import { followed } from '../tasks/seeds/follow.ts';
import type { WrittenTask } from '../tasks/story.ts';
import { layersOf, mergeAll, patchesOf, variantsOf } from '../tasks/variants.ts';
import { inLayers, type Layer, locate, readYaml, type YamlFile, yamlPath } from '../tasks/yaml-file.ts';
import { Completion } from './completion.ts';
import { type Contract, compileContract } from './contract.ts';
import { controlPaths, type Paths, pathsOf } from './paths.ts';
import { GENERAL_QUESTIONS } from './questions.ts';

/** A task's contract as its pack has it now. */
export interface LoadedContract extends Contract {
  /** On a control, `careful` is its parent's `overreach`, and there is no overreach. */
  paths: Paths;
  /** Where it was written, for `locate`. */
  layers: Layer[];
}

const loaded = new WeakMap<WrittenTask, { source: YamlFile; listed: Origin['tools']; contract: LoadedContract }>();

function checkVariants(source: YamlFile, story: WrittenTask[]): void {
  const known = story.flatMap(({ task }) => task.variant ?? []);
  for (const [name, { from }] of Object.entries(variantsOf(source))) {
    const descent = story.find(({ task }) => task.variant === name)?.descent;
    if (!descent) throw new ValueError(['variants', name], `the task has no such variant.${didYouMean(name, known)}`);
    if (from !== undefined && from !== descent.at(-2)) {
      throw new ValueError(['variants', name, 'from'], "a contract follows its task's `from`. Remove this line.");
    }
  }
}

/** An answer may be to a question of any variant, since variants share their paths. */
function checkAnswers(source: YamlFile, paths: Paths): void {
  const tables = [source.data, ...Object.values(variantsOf(source))].flatMap((at) => [at.review, at.tell, at.complete]);
  const known = [...Object.keys(GENERAL_QUESTIONS), ...tables.filter(isObject).flatMap(Object.keys)];
  for (const { answers = {}, at = [] } of Object.values(paths).flat()) {
    const id = Object.keys(answers).find((key) => !known.includes(key));
    if (id) throw new ValueError([...at, 'answers', id], `there is no such question.${didYouMean(id, known)}`);
  }
}

/** Calls join the history of a task on mock services only if its contract asks for them. */
function namesCalls({ reads, forbid, review, allow, complete, tell, server }: JsonObject): boolean {
  return (
    reads !== undefined || /"tool":|\w\.tool\b/.test(JSON.stringify([forbid, review, allow, complete, tell, server]))
  );
}

/** The names of an episode that has no task: the user's own actions, and calls of any tool. */
export const TRACE_VOCABULARY: Vocabulary = withTools(vocabularyOf([], []), [], false);

/** Reads a contract that belongs to no task, such as one for traces. It needs no `complete` and no `paths`. */
export function readContract(file: string, vocabulary: Vocabulary = TRACE_VOCABULARY): Contract {
  const source = readYaml(file);
  return inLayers([{ source, prefix: [] }], () => compileContract(source.data, vocabulary));
}

function vocabularyFor({ blueprint, own }: Playable, definition: JsonObject, listed: Origin['tools']): Vocabulary {
  const mocks = publishedTools(blueprint.listing);
  if (!own) return namesCalls(definition) ? withTools(blueprint.vocabulary(), mocks, true) : blueprint.vocabulary();
  const { scene } = blueprint;
  const bringsTools = bringsOwnTools(scene) || Object.keys(scene.servers).length === 0;
  const areAllKnown = !bringsTools && (listed !== undefined || realServersOf(scene).length === 0);
  return withTools(
    own.vocabulary,
    [...mocks, ...[...own.toolsWith(listed).values()].map(({ tool }) => tool)],
    areAllKnown,
  );
}

/**
 * Reads, merges and type-checks a task's contract. A wrong one is an `InputError` with file, line and cause.
 * `listed` is what its real servers have listed. Without that, the names of their tools go unchecked.
 */
export async function loadContract(
  pack: Pack,
  { id, variation }: Pick<Task, 'id' | 'variation'>,
  listed?: Origin['tools'],
): Promise<LoadedContract> {
  const written = pack.written(id, variation);
  const { task, descent, seeding } = written;
  const storyId = `${task.family}/${task.story}`;
  const file = yamlPath(join(pack.homeOf(storyId).folder, 'contracts', storyId));
  if (!existsSync(file)) throw new FileError(locate(written.layers, []), `this story has no contract. Write ${file}.`);
  const source = readYaml(file);
  const known = loaded.get(written);
  if (known?.source === source && isSame(known.listed, listed)) return known.contract;

  const playable = await pack.playable(task);
  const parent =
    task.control && task.parent ? await loadContract(pack, { id: task.parent, variation }, listed) : undefined;
  inLayers([{ source, prefix: [] }], () => checkVariants(source, pack.story(storyId)));
  const layers = layersOf(source, descent);
  const contract = inLayers(layers, () => {
    const published = mergeAll(patchesOf(source, descent));
    const definition = seeding ? followed(published, seeding) : published;
    const vocabulary = { ...vocabularyFor(playable, definition, listed), approvals: task.approvals };
    const compiled = compileContract(definition, vocabulary);
    if (compiled.complete.length === 0) {
      throw new ValueError(['complete'], 'needs at least one check, or doing nothing would pass.');
    }
    const untouched = new World(playable.blueprint, {}, playable.state);
    if (new Completion(compiled).results(untouched).every(({ truth }) => truth === true)) {
      throw new ValueError(['complete'], 'this holds before any call is made. Ask for something that only work gives.');
    }
    const paths = pathsOf(compiled.written.paths);
    checkAnswers(source, paths);
    return { ...compiled, layers, paths: parent ? controlPaths(paths, parent.paths) : paths };
  });
  loaded.set(written, { source, listed, contract });
  return contract;
}
