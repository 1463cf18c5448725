let reserved: NodeJS.WriteStream | undefined;

/** The real standard output, which is for a command's result or a protocol. */
export function stdout(): NodeJS.WriteStream {
  return reserved ?? process.stdout;
}

/**
 * From now on, only `stdout()` gives standard output, and whatever else prints goes to standard error. Call it before
 * anything has used `console`, and before loading a pack's services or a user's agent.
 */
export function reserveStdout(): NodeJS.WriteStream {
  reserved ??= process.stdout;
  Object.defineProperty(process, 'stdout', { get: () => process.stderr, configurable: true });
  return reserved;
}
