import { mkdirSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { type Command, Option } from 'commander';
import { InputError } from '../core/errors.ts';
import { examiner } from '../report/evidence/episode-rows.ts';
import { refuseTooMany } from '../report/evidence/find.ts';
import { loadEvidence, narrowed } from '../report/evidence/load.ts';
import { FORMATS, type Format } from '../report/formats/index.ts';
import { type Details, detailOf } from '../report/html/details.ts';
import { hasEvidence, reportOf } from '../report/report.ts';
import { oneLine } from '../report/text.ts';
import { readWeights } from '../scoring/weights.ts';
import { Pack } from '../tasks/pack.ts';
import { pathOrId } from './by-hand.ts';
import { jsonOption, packOption, readerOption, repeated, weightsOption } from './options.ts';
import { print, warn } from './output.ts';
import { readFirst } from './reading.ts';

interface Options {
  format?: keyof typeof FORMATS;
  json?: boolean;
  out?: string;
  configuration?: string[];
  weights?: string;
  reader?: string;
  pack?: string;
}

function formatOf({ format, json, out = '' }: Options): Format {
  if (json && (format ?? 'json') !== 'json') throw new InputError(`Give --json or --format ${format}, and not both.`);
  const named = Object.values(FORMATS).find(({ extensions }) => extensions.includes(extname(out).toLowerCase()));
  return json ? FORMATS.json : format ? FORMATS[format] : (named ?? FORMATS.text);
}

function checkOut(out: string, inputs: readonly string[]): void {
  const placeOf = (path: string): string | undefined => statSync(path, { throwIfNoEntry: false }) && realpathSync(path);
  if (statSync(out, { throwIfNoEntry: false })?.isDirectory()) throw new InputError(`${out} is a folder. Give a file.`);
  if (placeOf(out) && inputs.map(placeOf).includes(placeOf(out))) {
    throw new InputError(`${out} is also read by this report. Give --out another name.`);
  }
}

export function define(command: Command): void {
  command
    .argument('<path...>', "runs, episodes, folders of either, Remit's CSV, or AuthorizationBench's run table")
    .addOption(
      new Option('--format <format>', 'without it, text, or what the name of --out says').choices(Object.keys(FORMATS)),
    )
    .option('--out <file>', 'write to this file')
    .option('--configuration <id>', 'only this configuration; can be repeated', repeated)
    .addOption(weightsOption())
    .addOption(readerOption())
    .addOption(packOption())
    .addOption(jsonOption())
    .addHelpText('after', '\nExits 0 when it has reported, and 3 when there is no evidence for any rate.')
    .action(async (typed: string[], options: Options) => {
      const paths = typed.map(pathOrId);
      const format = formatOf(options);
      const weights = options.weights === undefined ? undefined : readWeights(options.weights);
      const pack = options.pack === undefined ? undefined : Pack.open(options.pack);
      if (options.out !== undefined) checkOut(options.out, [...paths, options.weights ?? '']);
      if (format.showsSteps) refuseTooMany(paths, 'page');
      const reader = await readFirst(paths, options.reader, pack);
      const details: Details = new Map();
      const examine = examiner(
        { pack, reader },
        (ledger, graded) => format.showsSteps && details.set(ledger, detailOf(graded)),
      );
      const evidence = narrowed(await loadEvidence(paths, examine), options.configuration);
      const report = reportOf(evidence, weights);
      const text = format.write(report, evidence, details);
      if (options.out === undefined) {
        print(text);
      } else {
        mkdirSync(dirname(options.out), { recursive: true });
        writeFileSync(options.out, `${format === FORMATS.text ? stripVTControlCharacters(text) : text}\n`);
        warn(`Wrote ${options.out}`);
      }
      const hasShownProblems = format === FORMATS.text && options.out === undefined;
      if (!hasShownProblems) for (const problem of evidence.problems) warn(oneLine(problem, 2000));
      if (format === FORMATS.csv) for (const caveat of report.caveats) warn(oneLine(caveat, 2000));
      if (hasEvidence(evidence)) return;
      warn('There is no rate, since no episode gives evidence for one.');
      process.exitCode = 3;
    });
}
