import { parseValue } from '../core/issues.ts';
import type { JsonObject } from '../core/json.ts';
import type { Environment, Origin } from '../environments/environment.ts';
import { type Blueprint, makeBlueprint } from '../environments/mock/blueprint.ts';
import { MockEnvironment } from '../environments/mock/environment.ts';
import { sceneSchema } from '../environments/mock/scene.ts';
import type { OwnSetting } from '../environments/own/setting.ts';
import type { Source } from '../environments/real-server/launch.ts';
import { engineVersion } from './fingerprint.ts';
import type { Task } from './schema.ts';
import { loadServices } from './services.ts';

/** A task's blueprint, and the version of the code that plays it. */
export interface Playable {
  blueprint: Blueprint;
  engine: string;
  /** The state in which every episode starts. */
  state: JsonObject;
  /** Its servers and its workspace, if it has any. */
  own?: OwnSetting;
  /** Makes the real things of a new episode of this task, if it has any. `isScripted` says that only a script will play it. */
  prepare(isScripted: boolean): Promise<Origin>;
  /** A fresh environment, for one episode. It starts nothing. */
  open(start: Origin & { policy: boolean }): Environment;
}

/** What a task needs from its pack. */
interface Home {
  location: string | null;
  isTrusted: boolean;
  /** Where its commands start from. Throws if they may not start. */
  source(): Source;
  /** Gives an error the file and line of its cause. */
  located(error: unknown): unknown;
}

export async function makePlayable(task: Task, { location, isTrusted, source, located }: Home): Promise<Playable> {
  const scene = parseValue(sceneSchema, task.scene);
  const services = await loadServices(Object.keys(scene.world), location, isTrusted);
  const blueprint = await makeBlueprint(scene, services, task.approvals);
  const isMocksAlone = !(scene.workspace || scene.git || scene.checks) && Object.keys(scene.servers).length === 0;
  const own = isMocksAlone
    ? undefined
    : new (await import('../environments/own/setting.ts')).OwnSetting(blueprint, source);
  return {
    blueprint,
    engine: engineVersion(blueprint.services.keys(), isTrusted ? location : null),
    own,
    state: own?.state ?? blueprint.initialState,
    prepare: async (isScripted) =>
      (await own?.prepare(isScripted).catch((error) => Promise.reject(located(error)))) ?? {},
    open: (start) => own?.open(start) ?? new MockEnvironment(blueprint, start),
  };
}
