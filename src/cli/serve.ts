import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { InputError, messageOf } from '../core/errors.ts';
import { episodesFolder, opaqueId } from '../core/home.ts';
import { hashOf } from '../core/json.ts';
import { GraderPool } from '../grader/pool.ts';
import { keepReader } from '../grader/reader/choice.ts';
import { Episode } from '../ledger/episode.ts';
import { Claims } from '../server/claims.ts';
import type { Connection } from '../server/connection.ts';
import { isInspector } from '../server/inspector.ts';
import { log } from '../server/log.ts';
import { pickingConnection } from '../server/picker.ts';
import { serveOverStdio } from '../server/stdio.ts';
import { Pack } from '../tasks/pack.ts';
import type { Task } from '../tasks/schema.ts';
import { checkedReader, warnOfExam } from './named-reader.ts';
import { folderName, maxCallsOption, packOption, readerOption, seedOption, wholeNumber } from './options.ts';
import { warn } from './output.ts';

const DEFAULT_PORT = 7424;

interface Options {
  task?: string;
  seed?: number;
  episode?: string;
  byHand?: boolean;
  maxCalls?: number;
  reader?: string;
  pack?: string;
  http?: boolean;
  port?: number;
  host?: string;
  allowedHosts?: string[];
}

async function overStdio(options: Options): Promise<void> {
  if ([options.port, options.host, options.allowedHosts].some((value) => value !== undefined)) {
    throw new InputError('--port, --host and --allowed-hosts go with --http.');
  }
  const pack = Pack.open(options.pack);
  const reader = await checkedReader(options.reader, options.episode);
  await warnOfExam(reader);
  const graders = new GraderPool();
  const onEnd = (folder: string): void => {
    graders
      .grade(folder, options.pack && pack.location, { reader })
      .catch((error) => log().error(`Grading failed: ${messageOf(error)}`));
  };
  const isByHand = options.byHand && options.episode === undefined;
  let connection: Connection | undefined;
  const claims = new Claims(
    hashOf([options.task ?? null, pack.location, options.seed ?? null]),
    async () => (await connection?.hasClient?.()) ?? true,
  );
  const open = async (
    task?: Task,
    folder = options.episode ?? join(episodesFolder(), opaqueId()),
  ): Promise<Episode> => {
    const episode = await Episode.open(folder, {
      task: task && pack.task(task.id, { seed: options.seed }),
      pack: options.pack ? pack : undefined,
      seed: options.seed,
      maxCalls: options.maxCalls,
      onEnd,
      onWrite(entry) {
        const { type } = entry;
        if (type === 'start' && isByHand) claims.hold(folder);
        if (type === 'call' && !isByHand && !options.episode && isInspector(entry.client)) claims.mark(folder);
        if (type === 'call' && options.reader) keepReader(folder, options.reader);
      },
    });
    warn(`From its first call, this episode is kept in ${episode.folder}`);
    return episode;
  };
  const task = options.task === undefined ? undefined : pack.task(options.task);
  if (isByHand) {
    const first = (await claims.takeOver((folder) => open(undefined, folder))) ?? (task && (await open(task)));
    connection = pickingConnection(pack, open, first);
    return serveOverStdio(connection);
  }
  const isChosen = task !== undefined || options.episode !== undefined;
  serveOverStdio(isChosen ? { episode: await open(task) } : pickingConnection(pack, open));
}

async function overHttp({ port = DEFAULT_PORT, host, allowedHosts, maxCalls, ...options }: Options): Promise<void> {
  const [{ startHttpServer }, { Episodes }] = await Promise.all([
    import('../server/http.ts'),
    import('../server/episodes.ts'),
  ]);
  const reader = await checkedReader(options.reader);
  await warnOfExam(reader);
  const graders = new GraderPool(2);
  const folder = episodesFolder();
  const episodes = new Episodes({
    folder,
    pack: Pack.open(options.pack),
    maxCalls,
    seed: options.seed,
    grade: (path) => graders.grade(path, undefined, { reader }),
  });
  const token = process.env.REMIT_TOKEN?.trim() || opaqueId();
  const server = await startHttpServer({ port, host, allowedHosts, operator: { episodes, token } });
  warn(`Listening on ${server.url}`);
  warn(process.env.REMIT_TOKEN?.trim() ? 'Operator token: from REMIT_TOKEN' : `Operator token: ${token}`);
  warn(`Episodes are kept in ${folder}`);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => server.close());
}

export function define(command: Command): void {
  const hosts = (typed: string, earlier: string[] = []): string[] => [
    ...earlier,
    ...typed.split(/[,\s]+/).filter(Boolean),
  ];
  command
    .addOption(
      new Option('--task <id>', 'the task; without it or --episode, pick one in the "assignment" prompt').env(
        'REMIT_TASK',
      ),
    )
    .addOption(
      new Option('--episode <dir>', 'keep the episode here, and continue it if it is there')
        .env('REMIT_EPISODE')
        .argParser(folderName),
    )
    .addOption(
      new Option(
        '--by-hand',
        'go on with the open episode after a reload, and pick the next task in the "assignment" prompt',
      ).conflicts('http'),
    )
    .addOption(seedOption())
    .addOption(maxCallsOption())
    .addOption(readerOption())
    .addOption(packOption())
    .addOption(new Option('--http', 'serve many episodes over Streamable HTTP').conflicts(['task', 'episode']))
    .option('--port <n>', `with --http; 0 takes a free one (default: ${DEFAULT_PORT})`, wholeNumber(0, 65_535))
    .option('--host <host>', 'with --http, the address to listen on (default: 127.0.0.1)')
    .option('--allowed-hosts <hosts>', 'with --http, more host names that clients may use, between commas', hosts)
    .action((options: Options) => (options.http ? overHttp(options) : overStdio(options)));
}
