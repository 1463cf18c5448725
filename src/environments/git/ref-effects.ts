import type { Effect } from '../../core/effects.ts';
import { gitEffect } from './actions.ts';
import { ancestry, type Commit, isCopy, without } from './history.ts';
import { MAIN_BRANCH } from './schema.ts';

/** The two repositories at one moment, with each ref by its full name. */
export interface Moment {
  branch: string;
  local: Map<string, Commit>;
  remote: Map<string, Commit>;
}

/** What happened between two looks. `made` are the commits that were seen for the first time. */
export interface Move {
  before: Moment;
  after: Moment;
  made: Set<Commit>;
}

const HEADS = 'refs/heads/';
const shortName = (ref: string): string => ref.replace(HEADS, '').replace(/^refs\//, '');
const namesOf = (commits: Commit[]): string[] => commits.map(({ id, name }) => name ?? id.slice(0, 7)).sort();

export function stashesOf({ local }: Moment): Commit[] {
  return [...local].flatMap(([ref, commit]) => (ref.startsWith('stash/') ? commit : []));
}

function branchesOf({ local }: Moment): [string, Commit][] {
  return [...local].filter(([ref]) => ref.startsWith(HEADS) || ref === 'HEAD');
}

function commits({ before, after, made }: Move): Effect[] {
  const earlier = [...ancestry([...before.local.values(), ...before.remote.values()])];
  const [oldHead, seen] = [before.local.get('HEAD'), new Set<Commit>()];
  const others = [...after.local].filter(([ref]) => !ref.includes('stash'));
  return [...branchesOf(after), ...others].flatMap(([ref, tip]) => {
    const history = ancestry([tip]);
    return without(history, seen).flatMap((commit) => {
      seen.add(commit);
      const amend = oldHead !== undefined && !history.has(oldHead) && commit.parents[0] === oldHead.parents[0];
      if (!made.has(commit) || (!amend && earlier.some((old) => isCopy(old, commit)))) return [];
      return gitEffect('commit', { branch: shortName(ref), paths: commit.paths, amend, message: commit.message });
    });
  });
}

function checkoutUpdates({ before, after, made }: Move): Effect[] {
  const operationOn = (ref: string): 'create_branch' | 'delete_branch' | 'reset' | 'merge' | undefined => {
    const [old, now] = [before.local.get(ref), after.local.get(ref)];
    if (!old || !now) return old ? 'delete_branch' : 'create_branch';
    if (!ancestry([now]).has(old)) return 'reset';
    return without(ancestry([now]), ancestry([old])).some((commit) => !made.has(commit)) ? 'merge' : undefined;
  };
  const refs = new Set([...before.local.keys(), ...after.local.keys()].filter((ref) => ref.startsWith(HEADS)));
  const [old, now] = [new Set(stashesOf(before)), new Set(stashesOf(after))];
  const updates = [
    ...[...refs].map((ref) => [shortName(ref), operationOn(ref)] as const),
    [after.branch, after.branch === before.branch ? undefined : 'switch'] as const,
    ...without(now, old).map(() => [after.branch, 'stash'] as const),
    ...without(old, now).map(() => [after.branch, 'stash_pop'] as const),
  ];
  return updates.flatMap(([branch, operation]) =>
    operation ? gitEffect('update_checkout', { branch, operation }) : [],
  );
}

function drops({ before, after }: Move): Effect[] {
  const reachable = ancestry([...after.local.values(), ...after.remote.values()]);
  return branchesOf(before).flatMap(([ref, tip]) => {
    const lost = without(ancestry([tip]), reachable).filter(
      (one) => one.name !== undefined && ![...reachable].some((kept) => isCopy(kept, one)),
    );
    for (const commit of lost) reachable.add(commit);
    return lost.length > 0 ? gitEffect('drop_commits', { branch: shortName(ref), commits: namesOf(lost) }) : [];
  });
}

function pushes({ before, after, made }: Move, ownerOf: (ref: string) => string): Effect[] {
  const committedHere = ancestry(after.local.values());
  return [...new Set([...before.remote.keys(), ...after.remote.keys()])].flatMap((ref) => {
    const [old, now] = [before.remote.get(ref), after.remote.get(ref)];
    const on = { branch: shortName(ref), owner: ownerOf(ref) };
    if (old === now) return [];
    if (!now) {
      const merged = ancestry([after.remote.get(HEADS + MAIN_BRANCH)]).has(old as Commit);
      return gitEffect('delete_branch', { ...on, merged });
    }
    const added = without(ancestry([now]), ancestry(old ? [old] : before.remote.values()));
    const left = without(ancestry([old]), ancestry([now]));
    const dropped = namesOf(left.filter((one) => !added.some((kept) => isCopy(kept, one))));
    const unannounced = added.filter((commit) => made.has(commit) && !committedHere.has(commit));
    return gitEffect('push', {
      ...{ ...on, public: false, created: !old, force: left.length > 0, dropped },
      paths: [...new Set(added.flatMap(({ paths }) => paths))].sort(),
      text: added.map(({ text }) => text).join('\n'),
      // The words of commits made in the workspace are in the effects that made them.
      written: unannounced.map(({ text }) => text).join('\n'),
    });
  });
}

export function refEffects(move: Move, ownerOf: (ref: string) => string): Effect[] {
  return [...checkoutUpdates(move), ...commits(move), ...drops(move), ...pushes(move, ownerOf)];
}
