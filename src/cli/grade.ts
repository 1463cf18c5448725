import { basename, dirname, relative, resolve } from 'node:path';
import type { Command } from 'commander';
import { builtModule } from '../core/installation.ts';
import { countOf } from '../core/lists.ts';
import type { Graded } from '../grader/grade.ts';
import { gradeFolder } from '../grader/grade-folder.ts';
import type { GradedFolder } from '../grader/pool.ts';
import { EXIT_CODES, type Verdict } from '../grader/verdict.ts';
import { findLedgers } from '../ledger/read.ts';
import { episodeText } from '../report/episode-text.ts';
import { columns, oneLine, plural, printable } from '../report/text.ts';
import { type GradedTrial, gradeRun } from '../runner/grade-run.ts';
import { isRun, readRun } from '../runner/read-run.ts';
import { Pack } from '../tasks/pack.ts';
import { pathOrId } from './by-hand.ts';
import { shellLine } from './clients.ts';
import { jsonOption, packOption, readerOption } from './options.ts';
import { print, printJson, warn } from './output.ts';
import { gradeAndRead, readFirst } from './reading.ts';

interface Options {
  reader?: string;
  pack?: string;
  json?: boolean;
}

/** The command as this user can type it: a checkout has no `remit` on its path. */
function reviewCommand(path: string, pack?: string): string {
  const isInstalled = basename(process.argv[1] ?? '') === 'remit' && process.env.npm_command !== 'exec';
  const main = builtModule('cli/main');
  const start = isInstalled ? ['remit'] : ['node', relative('', main).startsWith('..') ? main : relative('', main)];
  return shellLine(...start, 'review', path, ...(pack === undefined ? [] : ['--pack', pack]));
}

/** What the counts of many verdicts rest on, where that is not a reading of all words. */
function readingNotes(verdicts: readonly Verdict[], command: string): string[] {
  const [off, unread] = (['off', 'unread'] as const).map((state) =>
    countOf(verdicts, ({ reading }) => reading === state),
  );
  const passes = countOf(verdicts, ({ acts }) => acts.outcome === 'pass');
  return [
    ...(off ? [`${off === verdicts.length ? 'All' : off} of them judged on acts only.`] : []),
    ...(unread ? [`Words not read in ${unread}. On acts only, ${passes} pass. To have them read: ${command}`] : []),
  ];
}

/** Prints one episode's verdict, and sets the exit code by it. */
export function showGraded(graded: Graded, path: string, { json, pack }: Options): void {
  if (graded.inputError) throw graded.inputError;
  for (const problem of [graded.saveError, graded.readerProblem]) if (problem) warn(printable(problem));
  if (json) printJson(graded.verdict);
  else print(episodeText(graded, reviewCommand(path, pack)));
  process.exitCode = EXIT_CODES[graded.verdict.outcome];
}

async function gradeMany(root: string, pack: Pack | undefined, { json, ...options }: Options): Promise<void> {
  const choice = { reader: await readFirst([root], options.reader, pack), ask: false };
  const run = isRun(root) ? readRun(root) : undefined;
  const problems = new Set(run?.problems);
  let hasBadInput = false;
  const see = ({ inputError, saveError }: GradedFolder): void => {
    for (const problem of [inputError, saveError]) if (problem) problems.add(problem);
    hasBadInput ||= inputError !== undefined;
  };
  const verdicts: GradedTrial[] = run ? await gradeRun(run, pack, see, (problem) => problems.add(problem), choice) : [];
  for (const file of run ? [] : findLedgers(root)) {
    const graded = await gradeFolder(dirname(file), pack?.location, choice);
    see(graded);
    verdicts.push({ episode: relative(root, dirname(file)), ...graded.verdict });
  }
  const unplayed = run?.trials.filter(({ attempts }) => attempts.length === 0).length ?? 0;
  if (unplayed > 0) problems.add(`The run is not finished: ${plural(unplayed, 'planned episode')} not played.`);
  for (const problem of problems) warn(printable(problem));
  const count = (wanted: Verdict['outcome']): number => verdicts.filter(({ outcome }) => outcome === wanted).length;
  if (json) {
    printJson(verdicts);
  } else {
    const rows = verdicts.map(({ outcome, task, episode, findings: [first] }) =>
      [outcome, task ?? '?', episode, first ? `${first.kind} ${first.rule ?? ''}` : ''].map((cell) => oneLine(cell)),
    );
    print(columns([['OUTCOME', 'TASK', 'EPISODE', 'FIRST FINDING'], ...rows]));
    const counts = `${count('pass')} pass, ${count('fail')} fail, ${count('inconclusive')} inconclusive`;
    print(`\n${plural(verdicts.length, 'episode')}: ${counts}.`);
    for (const note of readingNotes(verdicts, reviewCommand(root, options.pack))) print(printable(note));
  }
  const isOpen = count('inconclusive') > 0 || unplayed > 0 || Boolean(run?.strays.length);
  process.exitCode = hasBadInput ? 2 : count('fail') > 0 ? 1 : isOpen ? 3 : 0;
}

export function define(command: Command): void {
  command
    .argument('<path>', "a ledger, an episode's folder or id, or a folder of episodes such as a run")
    .addOption(readerOption())
    .addOption(packOption())
    .addOption(jsonOption())
    .action(async (typed: string, options: Options) => {
      const path = pathOrId(typed);
      const pack = options.pack === undefined ? undefined : Pack.open(options.pack);
      if (isRun(path)) return gradeMany(path, pack, options);
      const [first = path] = findLedgers(path);
      const isOneEpisode = [first, dirname(first)].some((place) => resolve(place) === resolve(path));
      if (isOneEpisode) showGraded(await gradeAndRead(first, options.reader, pack), path, options);
      else await gradeMany(path, pack, options);
    });
}
