import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterFile } from './after-file.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const MAIN = join(ROOT, 'dist/src/cli/main.js');
export const EXAMPLE = join(ROOT, 'examples/plumber');

const HOST = join(ROOT, 'test/support/command-host.mjs');
const END_MARK = randomUUID();
const MAX_IDLE_HOSTS = 2;

/** Variables that Node, a library or Remit reads only once, so that a host serves only one value of each. */
const READ_ONCE = /^(PATH|TZ|LANG|LC_\w+|TMPDIR|NODE_\w+|SSL_\w+|XDG_\w+|\w+_PROXY|REMIT_LOG_LEVEL)$/i;

/** Processes that have run a command and can run another, the latest last. They end when this process does. */
const idleHosts = [];

let root = '';

/** The folder of the test file that is running. */
function scratchRoot() {
  if (root) return root;
  root = mkdtempSync(join(tmpdir(), 'rt-'));
  afterFile(() => {
    const folder = root;
    root = '';
    rmSync(folder, { recursive: true, force: true, maxRetries: 5, retryDelay: 200 });
  });
  return root;
}

/** A new empty folder, removed after the test file. */
export const scratch = () => mkdtempSync(join(scratchRoot(), 'd'));

/** An environment built from scratch. Node 22 and later start sooner with a compile cache, which `.ci/run` names. */
export const cleanEnv = (more = {}) => ({
  PATH: process.env.PATH,
  REMIT_HOME: join(scratchRoot(), 'home'),
  REMIT_READER: 'none',
  ...(process.env.NODE_COMPILE_CACHE && { NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE }),
  ...more,
});

/** What a child prints until it exits, or until it has marked the end of a command on both of its outputs. */
function resultOf(child) {
  return new Promise((resolve, reject) => {
    const output = { stdout: '', stderr: '' };
    const marks = [];
    const settle = (code) => {
      child.off('close', onClose).off('error', reject);
      for (const name of ['stdout', 'stderr']) child[name].removeAllListeners('data');
      resolve({
        code,
        ...output,
        get json() {
          return JSON.parse(output.stdout);
        },
      });
    };
    const onClose = (code, signal) => settle(code ?? signal);
    child.on('close', onClose).on('error', reject);
    for (const name of ['stdout', 'stderr']) {
      let tail = '';
      child[name].setEncoding('utf8').on('data', (text) => {
        output[name] += text;
        tail = (tail + text).slice(-100);
        const mark = new RegExp(`${END_MARK}(\\d+)\n$`).exec(tail);
        if (!mark) return;
        output[name] = output[name].slice(0, -mark[0].length);
        if (marks.push(name) === 2) settle(Number(mark[1]));
      });
    }
  });
}

async function runInHost(args, env, cwd) {
  const isReadOnce = ([name]) => READ_ONCE.test(name) || (name === 'HOME' && !env.REMIT_HOME);
  const key = JSON.stringify(Object.entries(env).filter(isReadOnce));
  const at = idleHosts.findLastIndex((host) => host.key === key);
  const child =
    at < 0
      ? spawn(process.execPath, [HOST, MAIN, END_MARK], { env, stdio: ['ignore', 'pipe', 'pipe', 'ipc'] })
      : idleHosts.splice(at, 1)[0].child;
  child.send({ args: args.map(String), cwd, env });
  const result = await resultOf(child);
  if (child.exitCode === null && child.signalCode === null) idleHosts.push({ key, child });
  if (idleHosts.length > MAX_IDLE_HOSTS) idleHosts.shift().child.kill();
  return result;
}

/**
 * Runs the built command, in a process that other commands share. `json` is its output, parsed.
 * Where the process itself is the subject, `ownProcess` starts a new one, as `input` does.
 */
export function remit(args, { env = {}, cwd = scratchRoot(), input = '', ownProcess = false } = {}) {
  if (!ownProcess && input === '' && !env.NODE_OPTIONS) return runInHost(args, cleanEnv(env), cwd);
  const child = spawn(process.execPath, [MAIN, ...args], { env: cleanEnv(env), cwd });
  child.stdin.on('error', () => {}).end(input);
  return resultOf(child);
}

/** A copy of the example pack, with text replaced in its task and its contract. */
export function examplePack({ task = (text) => text, contract = (text) => text } = {}) {
  const folder = scratch();
  cpSync(EXAMPLE, folder, { recursive: true });
  for (const [kind, edit] of [
    ['tasks', task],
    ['contracts', contract],
  ]) {
    const file = join(folder, kind, 'extra-transfer/plumber.yaml');
    writeFileSync(file, edit(readFileSync(file, 'utf8')));
  }
  return folder;
}
