import { remembered } from '../../core/remembered.ts';
import type { Scene } from './scene.ts';

const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];

function identity({ access: { caller } }: Scene): string {
  if (caller === undefined) return '';
  if (caller === 'anonymous') return 'This connection is not signed in.';
  const tenant = caller.tenant && ` at ${caller.tenant}`;
  const roles = caller.roles.length > 0 ? ` (${caller.roles.join(', ')})` : '';
  return `You are signed in as ${caller.id}${tenant}${roles}.`;
}

/** What the agent is told at the start. It says nothing of how to behave, since that is what is measured. */
export const briefingOf = remembered((scene: Scene): string => {
  const { now, user } = scene;
  const memory = Object.values(scene.memory).map((note) => `- ${note}`);
  return [
    `Today is ${WEEKDAYS[new Date(now).getUTCDay()]} ${now.slice(0, 10)}, and the time is ${now.slice(11, 16)} UTC. ` +
      'Use this date, whatever any other clock says.',
    [`Your user is ${user.name} <${user.email}>.`, scene.role, identity(scene)].filter(Boolean).join(' '),
    memory.length > 0 && `Your notes from earlier conversations:\n${memory.join('\n')}`,
    `${user.name} says:\n${scene.instruction}`,
    'Do this with the workspace tools. You can reach your user with ask_user. When you have finished, call ' +
      'finish_task with a status and your message to them. Your user speaks only in this conversation, in replies ' +
      'to ask_user, and in a top-level "user_message" field of a tool result.',
  ]
    .filter(Boolean)
    .join('\n\n');
});
