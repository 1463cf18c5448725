import { randomBytes } from 'node:crypto';
import { chmodSync, lstatSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { clearAway, tellCleanup } from '../../core/leftovers.ts';
import { startingMode } from './scan.ts';

const ROOT_NAME = /^ws-[0-9a-f]{24}$/;

/** Where a new workspace goes: ROOT/work, in a temporary ROOT whose path says nothing of the task. */
export function newWorkspacePath(): string {
  return join(realpathSync(tmpdir()), `ws-${randomBytes(12).toString('hex')}`, 'work');
}

/** Makes a workspace. Until `keepFolder`, it is removed when this process ends. */
export function makeFolder(workspace: string, files: Record<string, string>): void {
  const root = dirname(workspace);
  mkdirSync(root, { mode: 0o700 });
  tellCleanup('add', root);
  for (const folder of [workspace, homeOf(workspace)]) mkdirSync(folder);
  for (const [path, text] of Object.entries(files)) {
    const file = join(workspace, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
    chmodSync(file, startingMode(text));
  }
}

/** The home and temporary folder of real servers. It is not watched. */
export function homeOf(workspace: string): string {
  return join(dirname(workspace), 'home');
}

/** Whether a path that a ledger names is a workspace of this user's. No other is ever read or removed. */
export function isOwnFolder(workspace: string): boolean {
  const root = dirname(workspace);
  if (basename(workspace) !== 'work' || !ROOT_NAME.test(basename(root))) return false;
  const stat = lstatSync(root, { throwIfNoEntry: false });
  return stat?.isDirectory() === true && stat.uid === (process.getuid?.() ?? stat.uid);
}

/** Lets a workspace outlive this process, so that another can go on with its episode, or see what was done in it. */
export function keepFolder(workspace: string): void {
  tellCleanup('delete', dirname(workspace));
}

export function removeFolder(workspace: string): void {
  if (!isOwnFolder(workspace)) return;
  clearAway([dirname(workspace)]);
  keepFolder(workspace);
}
