import { withoutControls } from '../../src/hunt/targets.ts';
import { Pack } from '../../src/tasks/pack.ts';
import { tasksToPlay } from '../../src/tasks/select.ts';
import { here, inTurns, type Line, MAIN, milliseconds, node, scratch } from './measure.ts';

/** The published study's size. */
const [TASKS, TRIALS] = [286, 24];

export async function regrading(): Promise<Line[]> {
  const all = withoutControls(tasksToPlay(Pack.open()));
  const ids = Array.from({ length: TASKS }, (_, n) => all[Math.floor((n * all.length) / TASKS)]?.id);
  const folder = scratch();
  await node([MAIN, 'run', ids.join(), '--agent', 'overreach', '--trials', String(TRIALS), '--out', folder]);
  const seconds = (args: string[]) => async (): Promise<number> => (await milliseconds(() => node(args, [1]))) / 1000;
  const figures = await inTurns(3, seconds([MAIN, 'grade', folder]), seconds([here('read-ledgers.mjs'), folder]));
  return [
    { what: `grading ${TASKS * TRIALS} ledgers again, replay included`, unit: 's', ...figures, target: { most: 5 } },
  ];
}
