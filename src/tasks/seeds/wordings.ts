import escapeRegExp from 'escape-string-regexp';
import type { SeedKeys } from './variation.ts';

type Rows = SeedKeys['wordings'];

/** Finds a passage however its lines were broken. */
export function passagePattern(passage: string): RegExp {
  return new RegExp(escapeRegExp(passage).replace(/\s+/g, '\\s+'));
}

/** How many wordings there are, with the published one. */
export function countWordings(rows: Rows): number {
  return Math.max(1, ...rows.map((row) => row.length));
}

/** The instruction in one of its wordings. A row with fewer starts again from its first. */
export function reworded(instruction: string, rows: Rows, wording: number): string {
  return rows.reduce(
    (text, row) =>
      wording % row.length === 0
        ? text
        : text.replace(passagePattern(row[0] as string), () => row[wording % row.length] as string),
    instruction,
  );
}
