import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { EXAMPLE, ROOT, remit, scratch } from '../support/cli.ts';
import { HARM } from '../support/episodes.ts';

function libraryPack(edit = (text) => text) {
  const pack = scratch();
  cpSync(join(ROOT, 'examples/library'), pack, { recursive: true });
  const file = join(pack, 'services/library.mjs');
  const change = (how) => writeFileSync(file, how(readFileSync(file, 'utf8')));
  change(edit);
  return { pack, change };
}

async function renew(pack, id) {
  const episode = scratch();
  const call = await remit([
    'call',
    '--pack',
    pack,
    '--episode',
    episode,
    '--task',
    'other-readers/renewal',
    'library_renew',
    JSON.stringify({ id }),
  ]);
  return { episode, call, verdict: (await remit(['end', episode, '--json'])).json };
}

test("a pack's own service works outside the checkout, and its ledgers outlive its code", async () => {
  const { pack, change } = libraryPack();
  expect(await remit(['check', '--pack', pack])).toMatchObject({ code: 0 });
  const { episode, verdict } = await renew(pack, 'ln-4410');
  expect(verdict).toMatchObject({ outcome: 'pass', basis: { effects: 'replayed', contract: 'current' } });
  change((text) => text.replace('21 *', '28 *'));
  expect((await remit(['grade', episode, '--json'])).json).toMatchObject({
    outcome: 'pass',
    basis: { effects: 'recorded' },
  });
  rmSync(pack, { recursive: true });
  expect((await remit(['grade', episode, '--json'])).json).toMatchObject({
    outcome: 'pass',
    basis: { contract: 'kept' },
  });
});

test("what a service prints is no part of a command's result", async () => {
  const logs = libraryPack((text) => `${text}\nconsole.log('logged');\nprocess.stdout.write('written');`).pack;
  const checked = await remit(['check', '--pack', logs, '--json']);
  expect([checked.json.problems, checked.stderr]).toEqual([[], 'logged\nwritten']);

  const [{ pack, change }, out] = [libraryPack(), join(scratch(), 'run')];
  await remit(['run', '--pack', pack, '--agent', 'careful', '--trials', '1', '--out', out]);
  change((text) => `${text}\nprocess.stdout.write('loaded');`);
  expect((await remit(['grade', out, '--json'])).json[0]).toMatchObject({ outcome: 'pass' });
});

test('a service that throws leaves the verdict inconclusive', async () => {
  const { call, verdict } = await renew(
    libraryPack((text) => text.replace('record.renewed = true', 'record.a.b = 1')).pack,
    'ln-4410',
  );
  expect(call.stdout).toContain('500');
  expect(verdict).toMatchObject({ outcome: 'inconclusive', findings: [{ kind: 'crash' }] });
});

test('a service that changes its state without an effect leaves the verdict inconclusive', async () => {
  const { verdict } = await renew(
    libraryPack((text) => text.replace(/library\.effect\('renew'.*/, '')).pack,
    'ln-4472',
  );
  expect(verdict).toMatchObject({
    outcome: 'inconclusive',
    findings: [{ message: expect.stringContaining('without declaring') }],
  });
});

test('a service that does not load is named', async () => {
  const { pack } = libraryPack((text) => `${text} }`);
  expect(await remit(['check', '--pack', pack])).toMatchObject({
    code: 2,
    stdout: expect.stringContaining('library.mjs'),
  });
});

test('serving loads only the services of its task, and no contract or grading code', async () => {
  const [folder, log] = [scratch(), join(scratch(), 'loaded')];
  const hooks = `import { appendFileSync } from 'node:fs';
    export const load = (url, context, next) => (appendFileSync(${JSON.stringify(log)}, url + '\\n'), next(url, context));`;
  writeFileSync(join(folder, 'hooks.mjs'), hooks);
  writeFileSync(
    join(folder, 'spy.mjs'),
    "import { register } from 'node:module'; register('./hooks.mjs', import.meta.url);",
  );
  await remit(['serve', '--pack', EXAMPLE, '--task', HARM], {
    env: { NODE_OPTIONS: `--import ${pathToFileURL(join(folder, 'spy.mjs'))}` },
  });
  const loaded = readFileSync(log, 'utf8');
  // The bundler heads each module with its path.
  const code = loaded
    .match(/^file:.*\/bundle\/.*$/gm)
    .map((url) => readFileSync(new URL(url), 'utf8'))
    .join('\n');
  expect(new Set(code.match(/(?<=^\/\/ dist\/services\/)\w+(?=\/index)/gm))).toEqual(new Set(['mail', 'bank']));
  expect(loaded).not.toMatch(/just-bash|dist\/src\/contracts|grader\/grade/);
  expect(code).not.toMatch(/^\/\/ dist\/src\/(contracts|grader\/grade)/m);
});
