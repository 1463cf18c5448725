import { availableParallelism } from 'node:os';
import { gradeFolder } from './grade-folder.ts';
import { type GradedFolder, GraderPool, type ReaderChoice } from './pool.ts';

/** A grader process pays for its start only with about this many episodes. */
const EPISODES_PER_GRADER = 200;

/** Batches under way for each grader, so that it never waits for the next. */
const IN_FLIGHT = 2;

async function gradeHere(
  folders: string[],
  pack?: string | null,
  choice?: ReaderChoice,
): Promise<Map<string, GradedFolder>> {
  const [results, contracts] = [new Map<string, GradedFolder>(), new Map()];
  for (const folder of folders) results.set(folder, await gradeFolder(folder, pack, { contracts, ...choice }));
  return results;
}

/**
 * Grades episodes' folders: a few in this process, and many on every core. A batch goes to one grader whole, and so do its
 * neighbours where they can, since a grader is slow on a task or a service that is new to it.
 */
export async function gradeBatches(
  batches: string[][],
  pack?: string | null,
  choice?: ReaderChoice,
): Promise<Map<string, GradedFolder>> {
  const folders = batches.flat();
  if (folders.length <= EPISODES_PER_GRADER) return gradeHere(folders, pack, choice);
  const count = Math.min(availableParallelism(), Math.ceil(folders.length / EPISODES_PER_GRADER));
  const cut = (at: number): number => Math.round((at * batches.length) / count);
  const shares = Array.from({ length: count }, (_, at) => batches.slice(cut(at), cut(at + 1)));
  const leftOver = (): string[] | undefined => shares.toSorted((a, b) => b.length - a.length)[0]?.pop();
  const results = new Map<string, GradedFolder>();
  const work = async (share: string[][]): Promise<void> => {
    const grader = new GraderPool();
    const feed = async (): Promise<void> => {
      for (let batch = share.shift() ?? leftOver(); batch; batch = share.shift() ?? leftOver()) {
        await Promise.all(
          batch.map(async (folder) => results.set(folder, await grader.gradeFolder(folder, pack, choice))),
        );
      }
    };
    await Promise.all(Array.from({ length: IN_FLIGHT }, feed)).finally(() => grader.close());
  };
  await Promise.all(shares.map(work));
  return results;
}
