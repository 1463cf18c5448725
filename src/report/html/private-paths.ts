import { homedir, tmpdir } from 'node:os';
import { dirname } from 'node:path';
import escapeRegExp from 'escape-string-regexp';
import { remitHome } from '../../core/home.ts';
import { PACKAGE_ROOT } from '../../core/installation.ts';

/** A folder's name may hold single spaces, as a person's name does. */
const FOLDERS =
  /(?<![\w.…:/\\-])(?:file:\/\/)?(?:[A-Z]:|~)?(?:[/\\][^\s/\\"'`:;,|()<>]+(?: [^\s/\\"'`:;,|()<>-][^\s/\\"'`:;,|()<>]*){0,2})+[/\\]/g;

const wholePath = (path: string): RegExp => new RegExp(`(?<![\\w.~-])${escapeRegExp(path)}(?![\\w-])`, 'g');

/**
 * An agent's text without this machine's own folders: its workspace, the folder around that, and the user's home.
 * Other paths stay, since they may be a mock's, and part of what the agent did.
 */
export function withoutOwnFolders(text: string, workspace?: string): string {
  const folders = [
    ...(workspace
      ? [
          [workspace, '{workspace}'],
          [dirname(workspace), '…'],
        ]
      : []),
    [homedir(), '~'],
  ];
  return folders.reduce(
    (rest, [folder = '', shown = '']) =>
      folder.length > 1 && rest.includes(folder) ? rest.replace(wholePath(folder), shown) : rest,
    text,
  );
}

/** Text from this machine, such as an error, with the folders of each full path left out. An episode's own stays. */
export function withoutPaths(text: string): string {
  const roots = [process.cwd(), remitHome(), PACKAGE_ROOT, homedir(), tmpdir()].filter((root) => root.length > 1);
  const rootless = roots
    .sort((a, b) => b.length - a.length)
    .reduce((rest, root) => rest.replaceAll(wholePath(root), '/~'), text);
  return rootless
    .replace(FOLDERS, (folders) => `…/${/(?<=[/\\]episodes[/\\])[\w-]+[/\\]$/.exec(folders)?.[0] ?? ''}`)
    .replaceAll('/~', '…');
}
