import { applyChange, type Change, valueAt } from '../../core/changes.ts';
import { behind, copy, type JsonObject, own, put, TARGET } from '../../core/json.ts';

type Path = (string | number)[];

interface Write {
  target: JsonObject;
  key: string;
  before: unknown;
  /** The target's length before the write, when it is a list. */
  length?: number;
  /** What the ledger records: the key, an appended item, or else the whole list around it. */
  path: Path;
}

/** What has been looked at and written since the last commit. */
interface Step {
  views: Map<object, object>;
  writes: Write[];
}

/** Watches one object of the state. It hides prototypes, so an id such as `constructor` is unknown like any other. */
class Watcher implements ProxyHandler<JsonObject> {
  readonly step: Step;
  readonly parent: Watcher | undefined;
  readonly key: string;
  readonly isList: boolean;
  readonly isInList: boolean;

  constructor(step: Step, parent: Watcher | undefined, key: string, isList: boolean) {
    this.step = step;
    this.parent = parent;
    this.key = key;
    this.isList = isList;
    this.isInList = parent !== undefined && (parent.isList || parent.isInList);
  }

  /** Inside a list, the path stays that of the list, since positions shift. */
  path(): Path {
    const above = this.parent?.path() ?? [];
    return this.isInList ? above : [...above, this.key];
  }

  get(target: JsonObject, key: string | symbol): unknown {
    if (typeof key === 'string' && Object.hasOwn(target, key)) return watch(this.step, this, key, target[key]);
    if (key === TARGET) return target;
    // `JSON.stringify` is several times quicker on the list itself.
    if (key === 'toJSON' && this.isList) return () => target;
    return this.isList ? Reflect.get(target, key) : undefined;
  }

  has(target: JsonObject, key: string | symbol): boolean {
    return Object.hasOwn(target, key);
  }

  set(target: JsonObject, key: string, given: unknown): boolean {
    const next = behind(given);
    if (own(target, key) === next) return true;
    this.note(target, key);
    put(target, key, next);
    return true;
  }

  deleteProperty(target: JsonObject, key: string): boolean {
    if (Object.hasOwn(target, key)) this.note(target, key);
    return delete target[key];
  }

  note(target: JsonObject, key: string): void {
    const length = Array.isArray(target) ? target.length : undefined;
    const before = Array.isArray(target) && key === 'length' ? [...target] : own(target, key);
    const path = this.path();
    if (!this.isInList && !this.isList) path.push(key);
    else if (!this.isInList && key === String(length)) path.push(Number(key));
    this.step.writes.push({ target, key, before, length, path });
  }
}

function watch(step: Step, parent: Watcher | undefined, key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  let view = step.views.get(value);
  if (!view) {
    const target = behind(value) as JsonObject;
    view = target === value ? new Proxy(target, new Watcher(step, parent, key, Array.isArray(value))) : value;
    step.views.set(value, view);
  }
  return view;
}

/** Adds a part to a path's key. Its length goes first, since a part can hold any character. */
function keyOf(above: string, part: string | number): string {
  return `${above}${String(part).length}:${part}`;
}

function isBelowAny(path: Path, keys: ReadonlyMap<string, unknown>): boolean {
  let key = '';
  for (const part of path) {
    if (keys.has(key)) return true;
    key = keyOf(key, part);
  }
  return false;
}

/**
 * Lets tools change the state in place, and then keeps or undoes what they did.
 *
 * Draft libraries copy a collection on each write to it, so a call would cost more as an episode grows.
 */
export class Journal {
  readonly #world: { state: JsonObject };
  readonly #step: Step = { views: new Map(), writes: [] };

  constructor(world: { state: JsonObject }) {
    this.#world = world;
  }

  get hasWrites(): boolean {
    return this.#step.writes.length > 0;
  }

  view(service: string): unknown {
    return watch(this.#step, undefined, service, this.#world.state[service]);
  }

  /** Keeps the writes since the last commit, and says what they changed. */
  commit(): Change[] {
    if (this.#step.writes.length === 0) return [];
    const paths = new Map(this.#step.writes.map(({ path }) => [path.reduce(keyOf, ''), path]));
    const changes: Change[] = [];
    for (const path of paths.values()) {
      if (isBelowAny(path, paths)) continue;
      const value = copy(valueAt(this.#world.state, path));
      changes.push(value === undefined ? { path } : { path, value });
    }
    // Writing copies back leaves plain JSON in which no two places share an object.
    for (const change of changes) applyChange(this.#world.state, change);
    this.#reset();
    return changes;
  }

  rollBack(): void {
    for (const { target, key, before, length } of this.#step.writes.reverse()) {
      if (key === 'length' && Array.isArray(target)) target.splice(0, target.length, ...(before as unknown[]));
      else if (before === undefined) delete target[key];
      else put(target, key, before);
      if (length !== undefined) target.length = length;
    }
    this.#reset();
  }

  #reset(): void {
    this.#step.writes = [];
    this.#step.views.clear();
  }
}
