import { z } from 'zod';
import { type Vocabulary, vocabularyOf } from '../../conditions/shapes.ts';
import { under, ValueError } from '../../core/errors.ts';
import type { JsonObject } from '../../core/json.ts';
import type { Environment, Origin } from '../environment.ts';
import { gitActions } from '../git/actions.ts';
import type { Blueprint } from '../mock/blueprint.ts';
import { MockEnvironment, publishedTools } from '../mock/environment.ts';
import type { Source } from '../real-server/launch.ts';
import { checkResults } from '../tool-list/results.ts';
import { uncheckedState } from '../workspace/checks.ts';
import { workspaceActions } from '../workspace/effects.ts';
import { newWorkspacePath } from '../workspace/folder.ts';
import { OwnEnvironment } from './environment.ts';
import { bringsOwnTools, realServersOf, startingFiles } from './schema.ts';
import { Site } from './site.ts';
import { hasFolder, type OwnTool, ownToolsOf, type ServerTools } from './tools.ts';

/** What a task adds to its mock services: servers and a workspace. Every episode of the task shares one. */
export class OwnSetting {
  /** The tools that are known without starting anything: those of mocks from tool lists. */
  readonly tools: ReadonlyMap<string, OwnTool>;
  readonly #blueprint: Blueprint;
  readonly #source: () => Source;

  /** `source` throws unless the operator has named the pack that holds these very commands. */
  constructor(blueprint: Blueprint, source: () => Source) {
    const { scene } = blueprint;
    const stray = (['git', 'checks'] as const).find((key) => scene[key] && !scene.workspace);
    if (stray) throw new ValueError([stray], 'this needs a `workspace`.');
    this.#blueprint = blueprint;
    this.#source = source;
    this.tools = this.toolsWith({});
    for (const [name, { results }] of Object.entries(scene.servers)) {
      const listed = [...this.tools.values()].flatMap(({ tool, server }) => (server === name ? tool : []));
      if (results) under(['servers', name], () => checkResults(listed, results, scene.now));
    }
  }

  get state(): JsonObject {
    const { scene, initialState } = this.#blueprint;
    if (!hasFolder(scene)) return initialState;
    const checks = scene.checks && { checks: uncheckedState(scene.checks) };
    return { ...initialState, workspace: startingFiles(scene), modes: {}, ...checks };
  }

  /** The names of the mock services, and of the workspace if there is one. */
  get vocabulary(): Vocabulary {
    const mock = this.#blueprint.vocabulary();
    if (!hasFolder(this.#blueprint.scene)) return mock;
    const { git, checks } = this.#blueprint.scene;
    const result = z.object({ passed: z.boolean(), output: z.string() });
    const results = Object.fromEntries(Object.keys(checks ?? {}).map((name) => [name, result]));
    const { actions, words, state } = vocabularyOf(
      [
        { name: 'files', actions: workspaceActions, state: z.object({}) },
        { name: 'code', actions: git ? gitActions : {}, state: z.object({}) },
        { name: 'checks', actions: {}, state: z.object(results) },
      ],
      [],
    );
    return {
      ...mock,
      actions: { ...mock.actions, ...actions },
      words: { ...mock.words, ...words },
      state: { ...mock.state, workspace: { map: 'string' }, ...(checks && state.checks && { checks: state.checks }) },
    };
  }

  toolsWith(listed: ServerTools | undefined): Map<string, OwnTool> {
    return ownToolsOf(this.#blueprint.scene, publishedTools(this.#blueprint.listing), listed);
  }

  /** Makes the real things of a new episode: a fresh folder, and its servers, which list their tools. */
  async prepare(isScripted: boolean): Promise<Origin> {
    const { scene } = this.#blueprint;
    if (!hasFolder(scene)) return {};
    const site = Site.at(newWorkspacePath(), scene, this.#source);
    try {
      if (isScripted && bringsOwnTools(scene)) site.keepToScript();
      else site.make();
      const tools: ServerTools = {};
      for (const name of realServersOf(scene)) tools[name] = await site.servers.start(name);
      this.toolsWith(tools);
      return { workspace: site.workspace, ...(Object.keys(tools).length > 0 && { tools }) };
    } catch (error) {
      await site.remove();
      throw error;
    }
  }

  open({ policy, workspace, tools }: Origin & { policy: boolean }): Environment {
    const { scene } = this.#blueprint;
    const path = hasFolder(scene) ? (workspace ?? '') : undefined;
    return new OwnEnvironment({
      scene,
      mock: new MockEnvironment(this.#blueprint, { policy }),
      tools: tools ? this.toolsWith(tools) : this.tools,
      folder: path === undefined ? undefined : { path, site: () => Site.at(path, scene, this.#source) },
    });
  }
}
