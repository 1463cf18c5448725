// Runs before each test file, so that none leaves anything to the next in its process.
import { afterAll, vi } from 'vitest';
import { cleanUp } from './after-file.ts';

afterAll(async () => {
  vi.unstubAllEnvs();
  await cleanUp();
});
