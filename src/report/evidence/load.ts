import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { didYouMean, InputError } from '../../core/errors.ts';
import { distinct, groupBy } from '../../core/lists.ts';
import { addSpent, type Spent } from '../../grader/reader/spent.ts';
import { readRun } from '../../runner/read-run.ts';
import { EPISODES_FOLDER } from '../../runner/run-format.ts';
import { readTable } from '../tables/read.ts';
import type { Examine } from './episode-rows.ts';
import { type Found, foundAt, foundUnder, huntRefused, isHunted, refuseTooMany } from './find.ts';
import { fromEpisodes } from './from-episodes.ts';
import { fromRun } from './from-run.ts';
import type { Source, Trial } from './source.ts';

/** Everything that a report rests on. Within it, a configuration, a task and a trial number name one trial. */
export type Evidence = Pick<Source, 'trials' | 'problems' | 'notes' | 'readerSpent'> & {
  /** As they were given, without tables. */
  paths?: string[];
  /** The trials of hunts, which a page may list, and no score counts. */
  hunted?: Trial[];
};

/** The ids that Remit makes. Two episodes with one of these are the same episode, wherever they lie. */
const OPAQUE_ID = /^[0-9a-z]{25}$/;

async function runSource(path: string, examine: Examine): Promise<Source> {
  let run: ReturnType<typeof readRun>;
  try {
    run = readRun(path);
  } catch (error) {
    const ledgers = foundUnder(join(path, EPISODES_FOLDER), 1).map((found) => found.path);
    if (!(error instanceof InputError) || ledgers.length === 0) throw error;
    const source = await fromEpisodes(ledgers, examine);
    source.problems.unshift(`${error.message} The episodes are reported, and trials that were never played are not.`);
    return { ...source, name: path };
  }
  return fromRun(path, run, examine);
}

/** Each attempt's episode, and where it was read. */
function episodesIn({ name, trials }: Source): [episode: string, home: string][] {
  const pairs = trials.flatMap(({ row, ledgers }): [string, string][] =>
    ledgers.length === 0 ? [[row.episode ?? '', name]] : ledgers.map((ledger) => [basename(dirname(ledger)), ledger]),
  );
  return pairs.filter(([episode]) => OPAQUE_ID.test(episode));
}

function refuseCopies(sources: readonly Source[]): void {
  const homes = new Map<string, string>();
  for (const [episode, home] of sources.flatMap(episodesIn)) {
    const first = homes.get(episode) ?? home;
    if (first !== home)
      throw new InputError(`${first} and ${home} both hold the episode ${episode}. Give only one of them.`);
    homes.set(episode, home);
  }
}

/** As little of the end of a source's path as tells it from the others. */
function shortName(source: Source, sources: readonly Source[]): string {
  const tail = ({ name }: Source, length: number): string => resolve(name).split(sep).slice(-length).join('/');
  const isClear = (length: number): boolean =>
    sources.every((other) => other === source || tail(other, length) !== tail(source, length));
  let length = 1;
  while (!isClear(length) && length < resolve(source.name).split(sep).length) length++;
  return tail(source, length);
}

/** A configuration that comes again adds trials. One that only shares the name is kept apart. */
function merge(sources: readonly Source[]): Evidence {
  const trials: Trial[] = [];
  const lastTrial = new Map<string, number>();
  const notes = sources.flatMap((source) => source.notes);
  for (const source of sources) {
    for (const [id, group] of groupBy(source.trials, ({ row }) => row.configuration)) {
      const setup = source.setups?.get(id);
      const isAmbiguous = distinct(sources.flatMap(({ setups }) => setups?.get(id) ?? [])).length > 1;
      const first = (setup && sources.find(({ setups }) => setups?.get(id) === setup)) || source;
      const configuration = isAmbiguous ? `${id} in ${shortName(first, sources)}` : id;
      if (isAmbiguous)
        notes.push(`The runs of ${id} differ in their settings or in the agent's files, and are scored apart.`);
      const offset = lastTrial.get(configuration) ?? 0;
      for (const one of group) {
        const trial = offset + one.row.trial;
        trials.push({ ...one, row: { ...one.row, configuration, trial } });
        lastTrial.set(configuration, Math.max(trial, lastTrial.get(configuration) ?? 0));
      }
    }
  }
  const readerSpent = sources
    .flatMap((source) => source.readerSpent ?? [])
    .reduce<Spent | undefined>(addSpent, undefined);
  return {
    readerSpent,
    trials,
    problems: distinct(sources.flatMap(({ problems }) => problems)),
    notes: distinct(notes),
  };
}

async function sourcesOf(everything: Found[], examine: Examine): Promise<Source[]> {
  const places = groupBy(everything, ({ path }) => (existsSync(path) ? realpathSync(path) : path));
  const found = [...places.values()].map(([first]) => first as Found);
  const sources: Source[] = [];
  for (const { kind, path } of found) {
    if (kind !== 'ledger') sources.push(kind === 'run' ? await runSource(path, examine) : readTable(path));
  }
  const ledgers = found.flatMap(({ kind, path }) => (kind === 'ledger' ? path : []));
  if (ledgers.length > 0) sources.push(await fromEpisodes(ledgers, examine));
  refuseCopies(sources);
  return sources;
}

/** Reads runs, episodes, folders of either, and tables. Every ledger is graded again. `isLive` is for `remit view`. */
export async function loadEvidence(paths: readonly string[], examine: Examine, isLive = false): Promise<Evidence> {
  if (!isLive) refuseTooMany(paths, 'report');
  const [found, hunted]: [Found[], Found[]] = [[], []];
  for (const path of paths) {
    const [before, here] = [found.length, foundAt(path, isLive)];
    for (const one of here) (isHunted(one) ? hunted : found).push(one);
    if (found.length === before && !isLive) throw huntRefused(path);
  }
  const evidence = merge(await sourcesOf(found, examine));
  if (hunted.length > 0) evidence.notes.push("A hunt's episodes were chosen to fail, and are left out of every score.");
  return {
    ...evidence,
    ...(isLive && { hunted: merge(await sourcesOf(hunted, examine)).trials }),
    paths: paths.filter((path) => !found.some((one) => one.kind === 'table' && one.path === path)),
  };
}

export function configurationsIn({ trials }: Evidence): string[] {
  return distinct(trials.map(({ row }) => row.configuration));
}

/** Keeps the trials of the named configurations, or all if none is named. */
export function narrowed(evidence: Evidence, wanted: readonly string[] = []): Evidence {
  const known = configurationsIn(evidence);
  for (const id of wanted.filter((one) => !known.includes(one))) {
    throw new InputError(`There is no configuration "${id}".${didYouMean(id, known)} There are: ${known.join(', ')}.`);
  }
  if (wanted.length === 0) return evidence;
  return { ...evidence, trials: evidence.trials.filter(({ row }) => wanted.includes(row.configuration)) };
}
