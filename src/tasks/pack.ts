import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { didYouMean, FileError, InputError } from '../core/errors.ts';
import { namesIn } from '../core/files.ts';
import { PACKAGE_ROOT } from '../core/installation.ts';
import { isSame } from '../core/json.ts';
import { by } from '../core/lists.ts';
import { sceneSchema } from '../environments/mock/scene.ts';
import { realServersOf } from '../environments/own/schema.ts';
import type { Source } from '../environments/real-server/launch.ts';
import { isOwn, rememberOwn } from './own-episodes.ts';
import { makePlayable, type Playable } from './playable.ts';
import type { Task } from './schema.ts';
import { type Instance, Instances } from './seeds/instances.ts';
import { type Variation, variationOf } from './seeds/variation.ts';
import { packCode } from './services.ts';
import { resolveStory, type WrittenTask } from './story.ts';
import { readToolList } from './tool-lists.ts';
import { located, readYaml, YAML_ENDING, yamlPath } from './yaml-file.ts';

const packs = new Map<string, Pack>();
const instances = new WeakMap<WrittenTask[], Instances>();

function storiesIn(folder: string): string[] {
  return namesIn(folder)
    .filter((family) => !family.startsWith('_'))
    .flatMap((family) =>
      namesIn(join(folder, family)).flatMap((file) =>
        YAML_ENDING.test(file) ? `${family}/${file.replace(YAML_ENDING, '')}` : [],
      ),
    );
}

/** A folder of tasks and contracts. Files are read when first needed, and again when they have changed. */
export class Pack {
  /** The pack's folder as ledgers record it. It is null for the built-in suite, wherever that is installed. */
  readonly location: string | null;
  readonly folder: string;
  /** Whether the operator named it. Only then may its own code run. */
  readonly isTrusted: boolean;
  #listsSuite = false;
  #original?: Pack;
  readonly #stories = new Map<string, WrittenTask[]>();
  readonly #playables = new Map<string, Promise<Playable>>();

  private constructor(location: string | null, isTrusted: boolean) {
    this.location = location;
    this.folder = location ?? PACKAGE_ROOT;
    this.isTrusted = isTrusted;
  }

  static #cached(location: string | null, isTrusted: boolean): Pack {
    const key = JSON.stringify([location, isTrusted]);
    const pack = packs.get(key) ?? new Pack(location, isTrusted);
    packs.set(key, pack);
    return pack;
  }

  /** The pack at a place that the operator chose. Never give it a place that was read from a ledger or a run. */
  static at(location: string | null): Pack {
    return Pack.#cached(location, true);
  }

  /**
   * The pack that the ledger or the run in `folder` names. It may no longer be there. Its tasks and contracts can be
   * read, but its code runs only if this operator made that folder with it.
   */
  static stored(location: string | null, folder: string): Pack {
    return Pack.#cached(location, location === null || isOwn(location, folder));
  }

  /** The pack that a person names with `--pack`, or the built-in one. */
  static open(folder?: string): Pack {
    if (folder === undefined || resolve(folder) === resolve(PACKAGE_ROOT)) return Pack.at(null);
    if (!existsSync(join(folder, 'tasks'))) throw new InputError(`${folder} is not a pack: it has no tasks/ folder.`);
    return Pack.at(resolve(folder));
  }

  /** Notes that the operator made the episode or the run in `folder` with this pack, for `Pack.stored`. */
  rememberFor(folder: string): void {
    if (this.isTrusted && this.location !== null) rememberOwn(this.location, folder);
  }

  /** This pack for choosing tasks from it and from the built-in suite. */
  withSuite(): Pack {
    const both = new Pack(this.location, this.isTrusted);
    both.#listsSuite = true;
    return both;
  }

  /** A copy of this pack that holds a model's story. Its tool lists are still found here, and no command of it starts. */
  draftAt(folder: string): Pack {
    const draft = new Pack(folder, this.isTrusted);
    draft.#original = this;
    return draft;
  }

  /** The folders whose selections apply, the nearest last. */
  get selectionFolders(): string[] {
    return this.#listsSuite ? [PACKAGE_ROOT, this.folder] : [this.folder];
  }

  /** Every `family/story`, sorted. One that has only a contract is among them, and fails to load. */
  storyIds(): string[] {
    const folders = this.selectionFolders.flatMap((folder) => [join(folder, 'tasks'), join(folder, 'contracts')]);
    return [...new Set(folders.flatMap(storiesIn))].sort(by((id) => `${id.replace('/', '\0')}.yaml`));
  }

  /** The pack that holds a story: this one or, failing that, the built-in suite. */
  homeOf(story: string): Pack {
    const holds = ({ folder }: Pack): boolean => existsSync(yamlPath(join(folder, 'tasks', story)));
    return this.location !== null && !holds(this) && holds(Pack.at(null)) && !this.#hasContract(story)
      ? Pack.at(null)
      : this;
  }

  #hasContract(story: string): boolean {
    return existsSync(yamlPath(join(this.folder, 'contracts', story)));
  }

  /** The tasks of a story: the published ones, or their instances at a variation. */
  story(id: string, given?: Variation): Instance[] {
    const variation = variationOf(given);
    return variation ? this.instancesOf(id).at(variation) : this.#published(id);
  }

  instancesOf(id: string): Instances {
    const story = this.#published(id);
    const services = story.flatMap(({ task }) => task.services);
    const known = instances.get(story) ?? new Instances(story, () => packCode(this.homeOf(id).location, services));
    instances.set(story, known);
    return known;
  }

  #published(id: string): WrittenTask[] {
    const home = this.homeOf(id);
    if (home !== this) return home.story(id);
    const file = yamlPath(join(this.folder, 'tasks', id));
    if (!existsSync(file) && this.#hasContract(id)) {
      const contract = yamlPath(join(this.folder, 'contracts', id));
      throw new FileError(`${contract}:1`, `this contract has no task. Write ${file}, or remove the contract.`);
    }
    const known = this.#stories.get(id);
    const sources = new Set(known?.flatMap(({ layers }) => layers.map(({ source }) => source)));
    const isFresh = known?.every(({ lists }) => Object.values(lists).every((list) => readToolList(list.file) === list));
    if (
      known &&
      isFresh &&
      known[0]?.layers[0]?.source.file === file &&
      [...sources].every((source) => readYaml(source.file) === source)
    )
      return known;
    const story = resolveStory(readYaml(file), id, {
      backgrounds: [this.folder, PACKAGE_ROOT].map((folder) => join(folder, 'tasks', '_backgrounds')),
      story: dirname(join((this.#original ?? this).folder, 'tasks', id)),
    });
    this.#stories.set(id, story);
    return story;
  }

  find(id: string, variation?: Variation): Instance | undefined {
    const storyId = /^[^/\\._][^/\\]*\/[^/\\.][^/\\]*/.exec(id)?.[0];
    if (!storyId || id.includes('\0') || !existsSync(yamlPath(join(this.homeOf(storyId).folder, 'tasks', storyId))))
      return undefined;
    return this.story(storyId, variation).find(({ task }) => task.id === id);
  }

  /** The task with this id, or its instance at a variation such as `{ seed: 7 }`. An unknown id is an `InputError` that suggests the nearest. */
  task(id: string, variation?: Variation): Task {
    return this.written(id, variation).task;
  }

  written(id: string, variation?: Variation): Instance {
    const found = this.find(id, variation);
    if (found) return found;
    throw new InputError(`There is no task "${id}".${this.suggest(id)} "remit tasks" lists them.`);
  }

  suggest(id: string): string {
    const story = /"(.*)"/.exec(didYouMean(id.split('/', 2).join('/'), this.storyIds()))?.[1];
    const ids = story === undefined ? [] : this.story(story).map(({ task }) => task.id);
    return didYouMean(id, ids) || (ids.length > 0 ? ` Did you mean "${ids[0]}"?` : '');
  }

  /** Makes a task ready to play with this pack's services. The task may come from a ledger. */
  playable(task: Task): Promise<Playable> {
    // Two stories with one scene may each have a script of their own beside them.
    const key = task.scene.servers ? `${task.id} ${task.hash}` : task.hash;
    const known = this.#playables.get(key);
    if (known) return known;
    const made = this.#makePlayable(task);
    this.#playables.set(key, made);
    made.catch(() => this.#playables.delete(key));
    return made;
  }

  /** A task may have come from a ledger or a run, so its commands start only if this pack holds the very same. */
  #sourceOf({ id, scene }: Task): Source {
    if (this.#original && realServersOf(sceneSchema.parse(scene)).length > 0) {
      throw new InputError('A story that a model writes may have no real server. Use a saved tool list.');
    }
    const isInPack = (key: string): boolean => isSame(this.find(id)?.task.scene[key], scene[key]);
    if (!this.isTrusted || !['servers', 'checks'].every(isInPack)) {
      throw new InputError(
        `Its command starts only from a pack that you name. Give --pack with the one that has ${id}.`,
      );
    }
    return { pack: this.folder, story: join(this.folder, 'tasks', id.split('/')[0] ?? '') };
  }

  async #makePlayable(task: Task): Promise<Playable> {
    const home = this.homeOf(`${task.family}/${task.story}`);
    if (home !== this && home.find(task.id, task.variation)?.task.hash === task.hash) return home.playable(task);
    const locatedIn = (error: unknown): unknown => {
      const written = this.find(task.id);
      return written ? located(written.layers, error) : error;
    };
    try {
      return await makePlayable(task, {
        location: this.location,
        isTrusted: this.isTrusted,
        source: () => this.#sourceOf(task),
        located: locatedIn,
      });
    } catch (error) {
      throw locatedIn(error);
    }
  }
}
