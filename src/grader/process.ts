/**
 * The grader's process. It reads one job a line, grades it, and answers one line. It goes on to the last job that
 * it was given even if whoever started it has been killed.
 */
import { z } from 'zod';
import { messageOf } from '../core/errors.ts';
import { reserveStdout } from '../core/stdout.ts';
import type { GradeOptions } from './grade.ts';
import { gradeFolder } from './grade-folder.ts';
import type { GraderAnswer, GraderJob } from './pool.ts';
import { Readings } from './reader/readings.ts';

/** Kept only among jobs that arrive together, since a contract may be corrected at any time. */
const contracts: GradeOptions['contracts'] = new Map();

const readings = new Readings();

async function grade({ id, folder, pack, reader, ask }: GraderJob, onAsk: () => void): Promise<GraderAnswer> {
  try {
    return { id, ...(await gradeFolder(folder, pack, { contracts, reader, ask, onAsk, readings })) };
  } catch (error) {
    return { id, error: messageOf(error) };
  }
}

// A grader meets hundreds of schemas a few times each, so compiling them costs more than it saves.
z.config({ jitless: true });

const output = reserveStdout();

/** A pack's service may still write to the descriptor itself, so answers are marked. */
const answer = (value: GraderAnswer): boolean => output.write(`\nanswer ${JSON.stringify(value)}\n`);

/** Settles once the job is answered or waits for its reader, so that a slow reader holds up no other job. */
function take(job: GraderJob): Promise<unknown> {
  return new Promise((goOn) => {
    grade(job, () => goOn(answer({ id: job.id, isAsking: true }))).then((value) => goOn(answer(value)));
  });
}

output.on('error', () => undefined);
let rest = '';
for await (const chunk of process.stdin.setEncoding('utf8')) {
  const lines = `${rest}${chunk}`.split('\n');
  rest = lines.pop() ?? '';
  contracts.clear();
  for (const line of lines) await take(JSON.parse(line));
}
