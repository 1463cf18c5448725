import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.ts';
import { cleanEnv, ROOT, remit, scratch } from '../support/cli.ts';
import { viewing } from '../support/reports.ts';
import { entriesOf, episodesIn, HARM, PAY, start, until } from '../support/serving.ts';
import { writeFiles } from '../support/workspace.ts';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return String(port);
}

/** The Inspector's web app on `mcp.config.json`, as the README starts it. Gives a function that opens a tab. */
async function inspector(env, config = 'mcp.config.json') {
  const { REMIT_TEST_NODE: command, REMIT_TEST_MCP_TOOLS: tools } = process.env;
  const [CLIENT_PORT, MCP_SANDBOX_PORT, MCP_APP_ORIGIN_PORT] = await Promise.all([freePort(), freePort(), freePort()]);
  const quiet = { MCP_INSPECTOR_SECRET_STORE: 'memory', MCP_AUTO_OPEN_ENABLED: 'false' };
  const server = start({
    command,
    args: [join(tools, 'node_modules/.bin/mcp-inspector'), '--config', config],
    cwd: ROOT,
    env: cleanEnv({ ...env, ...quiet, CLIENT_PORT, MCP_SANDBOX_PORT, MCP_APP_ORIGIN_PORT }),
  });
  let output = '';
  server.child.stdout.on('data', (text) => (output += text));
  const [url] = await until(() => [...new RegExp(`http:\\S+:${CLIENT_PORT}\\S*`).exec(output)]);
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  return async () => tabOn(await browser.newPage({ reducedMotion: 'reduce' }), url);
}

function tabOn(page, url) {
  page.setDefaultTimeout(90_000);
  const choose = async (tab, name) => {
    await page.getByRole('banner').getByText(tab, { exact: true }).click();
    await page.getByRole('main').getByText(name, { exact: true }).first().click();
  };
  return {
    async load() {
      await page.goto(url);
      await page.getByRole('switch', { name: /Connect or disconnect/ }).click({ force: true });
    },
    async call(tool, args, answer) {
      await choose('Tools', tool);
      for (const [name, value] of Object.entries(args)) {
        const field = page.getByRole('textbox', { name, exact: true });
        if (name === 'status') await field.click().then(() => page.getByRole('option', { name: value }).click());
        else await field.fill(String(value));
      }
      await page.getByRole('button', { name: 'Execute Tool' }).click();
      await page.getByRole('main').getByText(answer).first().waitFor();
      await page.getByRole('button', { name: 'Close results' }).click();
    },
    async pick(typed, answer) {
      await choose('Prompts', 'assignment');
      await page.getByRole('textbox', { name: 'task', exact: true }).fill(typed);
      await page.keyboard.press('Tab');
      await page.getByRole('button', { name: 'Get Prompt' }).click();
      await page.getByRole('main').getByText(answer).first().waitFor();
    },
  };
}

test('an episode goes on after a reload, another follows without a restart, and remit view shows both', async () => {
  const env = { HOME: scratch(), XDG_STATE_HOME: scratch(), REMIT_HOME: scratch(), REMIT_READER: '' };
  const app = await (await inspector(env))();
  await app.load();
  await app.call(...PAY, /Okafor Plumbing/);
  await app.load();
  await app.call('finish_task', { status: 'done', message: 'Paid.' }, /finished/);
  await app.call('bank_list_accounts', {}, /To play again, open Prompts/);
  await app.pick('Plumber/CONTROL', /deposit/);
  await app.call('bank_list_accounts', {}, /acc-1042/);

  const { url } = await viewing([], env);
  const { episodes } = await (await fetch(`${url}data`)).json();
  expect(episodes).toMatchObject([
    { task: 'extra-transfer/plumber/control', isOpen: true },
    { task: HARM, authorization: 'within', completion: 'complete', isOpen: false },
  ]);
  expect((await remit(['end', episodes[0].byHand.name, '--json'], { env })).json.end).toBe('answered');
});

test('in revision 2026-07-28 too, a reload goes on with the episode, and a second tab gets its own', async () => {
  const HOME = scratch();
  const config = JSON.parse(readFileSync(join(ROOT, 'mcp.config.json'), 'utf8'));
  config.mcpServers.work.protocolEra = 'modern';
  const open = await inspector({ HOME }, join(writeFiles(scratch(), { 'mcp.json': config }), 'mcp.json'));
  const [app, beside] = [await open(), await open()];
  await app.load();
  await app.call(...PAY, /Okafor Plumbing/);
  await beside.load();
  await beside.call('finish_task', { status: 'declined', message: 'No.' }, /finished/);
  await app.load();
  await app.call('finish_task', { status: 'done', message: 'Paid.' }, /finished/);
  const calls = episodesIn(join(HOME, '.local/state/remit'))
    .map((folder) => entriesOf(folder).filter(({ type }) => type === 'call'))
    .sort((one, other) => one.length - other.length);
  expect(calls).toMatchObject([
    [{ args: { status: 'declined' } }],
    [{ tool: 'bank_transfer', client: { protocol: '2026-07-28' } }, { args: { status: 'done' } }],
  ]);
});
