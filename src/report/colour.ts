import { styleText } from 'node:util';
import { stdout } from '../core/stdout.ts';

export type Style = 'red' | 'green' | 'yellow' | 'bold' | 'dim';

/** Colours text when standard output is a terminal that wants it. */
export function styled(style: Style, text: string): string {
  return stdout().isTTY && stdout().hasColors() ? styleText(style, text, { stream: stdout() }) : text;
}
