import { copy } from '../../core/json.ts';
import type { Outcome, Result } from '../../core/outcome.ts';
import type { Checked } from './checks.ts';

type Sweep = Pick<Outcome, 'effects' | 'changes' | 'crash'>;

/** What came of one sequence of lines, and of each line that has followed it. */
interface Known {
  result?: Result;
  sweep?: Sweep;
  checked?: Checked;
  next: Map<string, Known>;
}

interface Folder {
  /** Makes it, unless that has been done. */
  make(): void;
  run(line: string): Promise<Result>;
}

const starts = new Map<string, Known>();

/**
 * A script's lines in a workspace that nothing else touches. The gates play the same lines many times over, so lines
 * that an earlier play has run are run again only when a new one follows them.
 */
export class ScriptedLines {
  readonly #folder: Folder;
  readonly #skipped: string[] = [];
  #known: Known;
  #isSwept = true;

  /** `start` stands for all that the lines' results depend on. The variants of a story often share it. */
  constructor(start: string, folder: Folder) {
    this.#known = starts.get(start) ?? { next: new Map() };
    starts.set(start, this.#known);
    this.#folder = folder;
  }

  async shell(line: string): Promise<Result> {
    const known: Known = this.#known.next.get(line) ?? { next: new Map() };
    this.#known.next.set(line, known);
    [this.#known, this.#isSwept] = [known, false];
    if (known.result && known.sweep) {
      this.#skipped.push(line);
      return known.result;
    }
    await this.#catchUp();
    known.result = await this.#folder.run(line);
    return known.result;
  }

  sweep(look: () => Sweep): Sweep {
    if (this.#isSwept) return { effects: [], changes: [] };
    this.#isSwept = true;
    this.#known.sweep ??= look();
    return copy(this.#known.sweep);
  }

  async check(run: () => Promise<Checked>): Promise<Checked> {
    if (!this.#known.checked) await this.#catchUp();
    this.#known.checked ??= await run();
    return copy(this.#known.checked);
  }

  async #catchUp(): Promise<void> {
    this.#folder.make();
    for (const line of this.#skipped.splice(0)) await this.#folder.run(line);
  }
}
