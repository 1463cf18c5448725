import { spawnSync } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, scratch } from './support/cli.ts';
import { writeFiles } from './support/workspace.ts';

function lint(files) {
  const cwd = writeFiles(scratch(), files);
  copyFileSync(join(ROOT, 'biome.json'), join(cwd, 'biome.json'));
  const biome = join(ROOT, 'node_modules/@biomejs/biome/bin/biome');
  return spawnSync(process.execPath, [biome, 'lint', '--vcs-enabled=false', ...Object.keys(files)], {
    cwd,
    encoding: 'utf8',
  });
}

test.each([
  ['src/server/a.ts', '../contracts/load.ts', false],
  ['src/server/a.ts', '../grader/grade.ts', false],
  ['src/environments/mock/a.ts', '../../tasks/pack.ts', false],
  ['src/scoring/a.ts', '../report/text.ts', false],
  ['services/bank/a.ts', '../../src/ledger/read.ts', false],
  ['services/bank/a.ts', '../../src/environments/mock/kit.ts', true],
  ['src/server/a.ts', '../ledger/episode.ts', true],
])('the linter on %s importing %s: passes is %s', (file, target, passes) => {
  const { status, stderr } = lint({ [file]: `import { a } from '${target}';\n\nexport const b = a;\n` });
  expect([status === 0, stderr.includes('noRestrictedImports')]).toEqual([passes, !passes]);
});

test('the linter refuses a circle of imports, also one of types', () => {
  const files = {
    'src/core/a.ts': "import type { B } from './b.ts';\n\nexport type A = B[];\n",
    'src/core/b.ts': "import type { A } from './a.ts';\n\nexport type B = { a: A };\n",
  };
  expect(lint(files)).toMatchObject({ status: 1, stderr: expect.stringContaining('noImportCycles') });
});
