import { stdout } from '../core/stdout.ts';
import { jsonOf } from '../report/formats/json.ts';

export function print(text: string): void {
  stdout().write(`${text}\n`);
}

export function printJson(value: unknown): void {
  print(jsonOf(value));
}

/** For what a person should read that is not the result. */
export function warn(text: string): void {
  process.stderr.write(`${text}\n`);
}
