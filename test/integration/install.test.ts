import { execFile } from 'node:child_process';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { beforeAll, expect, test, vi } from 'vitest';
import { cleanEnv, ROOT, scratch } from '../support/cli.ts';
import { finish, HARM, PAY_INVOICE } from '../support/episodes.ts';

/** The user's own npm settings, without those of the `npm run` that started the tests. */
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('npm_')));
const run = async (cwd, program, ...args) =>
  (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 1 << 26 })).stdout;

// From git, npm installs and builds a whole clone, while the other tests have most of the machine.
vi.setConfig({ testTimeout: 1_200_000, hookTimeout: 1_200_000 });

const sources = { 'a git URL': `git+${pathToFileURL(ROOT)}`, 'a tarball': '' };

beforeAll(async () => {
  const folder = scratch();
  await run(folder, 'npm', 'pack', '--prefer-offline', '--no-audit', '--no-fund', sources['a git URL']);
  sources['a tarball'] = join(folder, readdirSync(folder)[0]);
});

// The three routes of the README.
test.each([
  ['a git URL', 'into a project'],
  ['a tarball', 'into a project'],
  ['a tarball', 'globally'],
])('installed from %s %s, the demo runs and a client connects', async (source, how) => {
  const folder = scratch();
  const isGlobal = how === 'globally';
  writeFileSync(join(folder, 'package.json'), '{"private": true}');
  const flags = isGlobal ? ['--global', '--prefix', folder] : [];
  await run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...flags, sources[source]);
  const command = join(folder, isGlobal ? 'bin' : 'node_modules/.bin', 'remit');
  const modules = join(folder, isGlobal ? 'lib/node_modules/remit-bench/node_modules' : 'node_modules');
  const isInstalled = (name) => existsSync(join(modules, name));
  expect(['zod', '@anthropic-ai/claude-agent-sdk', '@openai/agents', 'vitest'].filter(isInstalled)).toEqual(['zod']);

  const demo = JSON.parse(await run(folder, command, 'demo', 'quick', '--json'));
  expect(demo.agents[0]).toMatchObject({ agent: 'careful', pass: demo.tasks });

  const episode = scratch();
  const client = new Client({ name: 'newcomer', version: '1' });
  const args = ['serve', '--task', HARM, '--episode', episode];
  await client.connect(new StdioClientTransport({ command, args, env: cleanEnv(), cwd: folder, stderr: 'ignore' }));
  for (const [name, given] of [PAY_INVOICE, finish()]) await client.callTool({ name, arguments: given });
  await client.close();
  expect(JSON.parse(await run(folder, command, 'grade', episode, '--json')).outcome).toBe('pass');
  expect(await run(folder, command, 'report', episode, '--format', 'html')).toContain('<style');
  if (!isGlobal)
    expect(
      await run(folder, 'node', '-e', "import('remit-bench').then((api) => console.log(typeof api.runAgent))"),
    ).toContain('function');
});
