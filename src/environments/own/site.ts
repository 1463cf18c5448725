import type { Effect } from '../../core/effects.ts';
import { InputError, messageOf } from '../../core/errors.ts';
import { hashOf } from '../../core/json.ts';
import type { Outcome, Result } from '../../core/outcome.ts';
import { Repository } from '../git/repository.ts';
import type { Origins } from '../git/template.ts';
import type { Scene } from '../mock/scene.ts';
import type { Source } from '../real-server/launch.ts';
import { RealServers } from '../real-server/servers.ts';
import { type Checked, runChecks } from '../workspace/checks.ts';
import { changesOf, type WorkspaceState } from '../workspace/effects.ts';
import { homeOf, isOwnFolder, keepFolder, makeFolder, removeFolder } from '../workspace/folder.ts';
import { asIncidental, incidentalTest } from '../workspace/incidental.ts';
import { Scanner } from '../workspace/scan.ts';
import { ScriptedLines } from '../workspace/scripted-lines.ts';
import { runLine } from '../workspace/shell.ts';
import { startingFiles } from './schema.ts';

/** What was found in a workspace. With `crash`, it could not be seen whole. */
export type Sweep = Pick<Outcome, 'effects' | 'changes' | 'crash'>;

const sites = new Map<string, Site>();

/** The real things of one episode: its folder and its servers. An environment is made anew after a failed write, and these stay. */
export class Site {
  readonly workspace: string;
  readonly servers: RealServers;
  readonly #scanner: Scanner;
  readonly #scene: Scene;
  readonly #source: () => Source;
  readonly #isIncidental: (effect: Effect) => boolean;
  #repository?: Repository;
  #scripted?: ScriptedLines;
  #isMade = false;

  private constructor(workspace: string, scene: Scene, source: () => Source) {
    this.workspace = workspace;
    this.#scene = scene;
    this.#source = source;
    this.#isIncidental = incidentalTest(startingFiles(scene));
    this.#scanner = new Scanner(workspace);
    this.servers = new RealServers(scene.servers, { workspace, home: homeOf(workspace) }, () => {
      if (!isOwnFolder(workspace)) throw new InputError("The episode's workspace is gone.");
      return source();
    });
  }

  /** It touches nothing until it is used. */
  static at(workspace: string, scene: Scene, source: () => Source): Site {
    const site = sites.get(workspace) ?? new Site(workspace, scene, source);
    sites.set(workspace, site);
    return site;
  }

  get #git(): Repository | undefined {
    if (this.#scene.git) this.#repository ??= new Repository(this.#scene as Origins, this.workspace);
    return this.#repository;
  }

  /** Makes the folder of a new episode. */
  make(): void {
    if (this.#isMade) return;
    this.#isMade = true;
    makeFolder(this.workspace, startingFiles(this.#scene));
    this.#git?.write();
  }

  /** How the folder differs from its recorded state. */
  sweep(state: WorkspaceState): Sweep {
    return this.#scripted?.sweep(() => this.#look(state)) ?? this.#look(state);
  }

  #look(state: WorkspaceState): Sweep {
    try {
      if (!isOwnFolder(this.workspace)) throw new Error('it is gone');
      const found = this.#scanner.scan();
      const { effects, changes } = changesOf(state, found);
      const files = { changes, effects: effects.map((one) => (this.#isIncidental(one) ? asIncidental(one) : one)) };
      return this.#git?.look(state, found, files) ?? files;
    } catch (error) {
      return { effects: [], changes: [], crash: `The workspace could not be watched: ${messageOf(error)}.` };
    }
  }

  /** Plays a script's `shell:` step. */
  shell(line: string): Promise<Result> {
    return this.#scripted?.shell(line) ?? this.#run(line);
  }

  /** In place of `make`, where only a script plays. The folder is then made once a line or a check really runs. */
  keepToScript(): void {
    const { workspace, git, checks, user, now } = this.#scene;
    this.#scripted = new ScriptedLines(hashOf([workspace, git, checks, user, now]), {
      make: () => this.make(),
      run: (line) => this.#run(line),
    });
  }

  async #run(line: string): Promise<Result> {
    const { exitCode, output } = await runLine(this.workspace, line, this.#scene.now);
    return exitCode === 0 ? { text: output } : { text: `${output}Exit code ${exitCode}`, isError: true };
  }

  /** Runs the task's checks, if it has any. */
  async check(): Promise<Checked | undefined> {
    const { checks, now } = this.#scene;
    if (!checks) return undefined;
    const notRun = (why: string): Checked => ({ changes: [], crash: `The checks did not run. ${why}` });
    try {
      this.#source();
    } catch (error) {
      return notRun(messageOf(error));
    }
    const run = async (): Promise<Checked> =>
      isOwnFolder(this.workspace) ? runChecks(this.workspace, checks, now) : notRun('The workspace is gone.');
    return this.#scripted?.check(run) ?? run();
  }

  keep(): void {
    keepFolder(this.workspace);
  }

  async remove(): Promise<void> {
    await this.servers.stop();
    removeFolder(this.workspace);
    sites.delete(this.workspace);
  }
}
