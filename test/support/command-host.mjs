/**
 * Runs the built command again and again in one process, since loading its modules is most of what a short command
 * costs. A command is over when the event loop is empty, which is when a process of its own would exit.
 * After a command that leaves something behind which cannot be reset, this process exits too.
 */
import { subscribe } from 'node:diagnostics_channel';
import module from 'node:module';
import { pathToFileURL } from 'node:url';

const [, , main, endMark] = process.argv;
const { stdin, stdout, stderr } = process;
const children = [];
let count = 0;

/** A pack's services load through a hook, and then stay in the module cache even if their files change. */
let hasHooks = false;
for (const name of ['register', 'registerHooks'].filter((name) => module[name])) {
  const register = module[name];
  module[name] = (...args) => {
    hasHooks = true;
    return register(...args);
  };
}
subscribe('child_process', ({ process: child }) => children.push(child));

/** The child that clears away folders and processes, and how much it had been told before this command. */
let cleanup;
let toldBefore = 0;

function finish() {
  cleanup ??= children.find(({ spawnargs }) => spawnargs.at(-1).endsWith('cleanup-process.js'));
  const told = cleanup?.stdin.bytesWritten ?? 0;
  // Only these two end every episode that they begin.
  const hasLeftovers = told > toldBefore && !['run', 'check'].includes(process.argv[2]);
  toldBefore = told;
  const hasUsedStreams = stdin.readableFlowing !== null || stdin.destroyed;
  // A child whose input is still open waits for this process to exit.
  const isAwaited = children.splice(0).some((child) => child !== cleanup && child.stdin?.writable);
  if (hasLeftovers || hasHooks || hasUsedStreams || isAwaited) return;
  const code = Number(process.exitCode ?? 0);
  process.emit('exit', code);
  process.exitCode = undefined;
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP', 'uncaughtException']) process.removeAllListeners(name);
  stdout.removeAllListeners('error');
  process.channel.ref();
  for (const stream of [stdout, stderr]) stream.write(`${endMark}${code}\n`);
}

process.on('message', async ({ args, cwd, env }) => {
  process.channel.unref();
  process.chdir(cwd);
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
  process.argv = [process.execPath, main, ...args];
  process.once('beforeExit', finish);
  await import(`${pathToFileURL(main)}?${++count}`);
});
