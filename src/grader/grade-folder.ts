import { join } from 'node:path';
import { LEDGER_FILE } from '../ledger/format.ts';
import { Pack } from '../tasks/pack.ts';
import { type GradeOptions, gradeLedger } from './grade.ts';
import type { GradedFolder } from './pool.ts';

/** Grades an episode's folder in this process, and gives what a grader's process would answer. `location` is a pack that the operator named. */
export async function gradeFolder(
  folder: string,
  location: string | null | undefined,
  options: Omit<GradeOptions, 'pack'>,
): Promise<GradedFolder> {
  const pack = location === undefined ? undefined : Pack.at(location);
  const graded = await gradeLedger(join(folder, LEDGER_FILE), { pack, ...options });
  const { verdict, inputError, saveError, readerProblem, spent } = graded;
  return { verdict, inputError: inputError?.message, saveError, readerProblem, spent };
}
