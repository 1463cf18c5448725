const cleanups = [];

/** Like `afterAll`, for a module that outlives the test file that first loaded it. */
export const afterFile = (cleanup) => void cleanups.push(cleanup);

/** The latest first, so that a server has ended before its folder is removed. */
export async function cleanUp() {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
}
