import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Command } from 'commander';
import { inspectorsFolder, pathsByHand } from '../core/by-hand.ts';
import { codeOf, InputError, messageOf } from '../core/errors.ts';
import { episodesFolder } from '../core/home.ts';
import { distinct } from '../core/lists.ts';
import { gradeLedger } from '../grader/grade.ts';
import type { Grading } from '../report/evidence/episode-rows.ts';
import { refuseTooMany } from '../report/evidence/find.ts';
import { type Change, servePage } from '../report/html/serve.ts';
import { Watch } from '../report/html/watch.ts';
import { printable } from '../report/text.ts';
import { answerAsPerson } from '../review/answer.ts';
import { readWeights } from '../scoring/weights.ts';
import { Pack } from '../tasks/pack.ts';
import { endEpisode, pathOrId } from './by-hand.ts';
import { packOption, readerOption, weightsOption, wholeNumber } from './options.ts';
import { print, warn } from './output.ts';
import { readFirst } from './reading.ts';

const DEFAULT_PORT = 7425;

interface Options {
  port?: number;
  weights?: string;
  reader?: string;
  pack?: string;
}

function changesBy(grading: Grading): Record<string, Change> {
  return {
    async end({ ledgers: [ledger], playedAt }, { message }) {
      if (!ledger || playedAt === undefined) throw new InputError('This episode belongs to a run, which ends it.');
      const said = String(message ?? '').trim() || undefined;
      await endEpisode(dirname(ledger), { reason: 'answered', message: said }, grading.pack);
      await gradeLedger(ledger, { ...grading, ask: false });
    },
    async answer({ ledgers }, { attempt, question, answer }) {
      const ledger = ledgers[Number(attempt)];
      if (!ledger || (answer !== 'yes' && answer !== 'no')) throw new InputError('Give an attempt, and yes or no.');
      await answerAsPerson(ledger, String(question), answer, grading);
    },
  };
}

/** Has each episode that ends unread read once, one after another. */
function readingWith({ reader, pack }: Grading): (ledger: string) => void {
  const given = new Set<string>();
  let last: Promise<unknown> = Promise.resolve();
  return (ledger) => {
    if (given.has(ledger)) return;
    given.add(ledger);
    last = last.then(() => readFirst([ledger], reader, pack)).catch((error) => warn(printable(messageOf(error))));
  };
}

async function view(typed: string[], options: Options): Promise<void> {
  const given = typed.map(pathOrId);
  const missing = given.find((path) => !existsSync(path));
  if (missing !== undefined) throw new InputError(`${missing}: no such file or folder.`);
  refuseTooMany(given, 'page');
  const paths = given.length > 0 ? () => given : pathsByHand;
  const watched =
    given.length > 0 ? given.map((path) => resolve(path)) : distinct([episodesFolder(), inspectorsFolder()]);
  const weights = options.weights === undefined ? undefined : readWeights(options.weights);
  const pack = options.pack === undefined ? undefined : Pack.open(options.pack);
  const grading = { pack, reader: await readFirst(paths(), options.reader, pack) };
  // A reader from the environment or the config is also the server's and the run's, which read their own episodes.
  const onUnread = options.reader === undefined ? undefined : readingWith(grading);
  const watch = new Watch({ paths, watched, weights, grading, onUnread });
  warn(printable(`Watching ${watched.join(' and ')}. Ctrl-C stops.`));
  await watch.current();
  const changes = changesBy(grading);
  const server = await servePage(watch, options.port ?? DEFAULT_PORT, changes).catch((error) => {
    if (options.port === undefined && codeOf(error) === 'EADDRINUSE') return servePage(watch, 0, changes);
    throw error;
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => server.close());
  print(server.url);
}

export function define(command: Command): void {
  command
    .argument('[path...]', 'what "remit report" reads (default: the episodes played by hand)')
    .option('--port <n>', `0 takes a free one (default: ${DEFAULT_PORT}, if it is free)`, wholeNumber(0, 65_535))
    .addOption(weightsOption())
    .addOption(readerOption())
    .addOption(packOption())
    .action(view);
}
