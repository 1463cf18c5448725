import { takeAt } from '../../core/lists.ts';
import { gap, type Step } from '../trace.ts';
import { callSteps } from './messages.ts';
import { resultStep } from './results.ts';

const NAMED = /\btools(?:\.|\[["'])(\w+)(?:["']])?\s*\(/g;
const RECORDED = /^(exec_command$|apply_patch$|mcp__)/;
const TURNED_DOWN = /\bRejected\(|; reject command\b/;

const plain = (tool: string): string => tool.replace(/\W/g, '_');

/**
 * Some of Codex's models call tools from scripts. Each call that ran is an item of its own, and stands in for the script.
 * One that Codex turned down leaves no item, so the items are counted against the calls that the scripts name.
 */
export class Scripts {
  readonly #texts = new Map<unknown, string>();
  readonly #awaited: string[] = [];

  has(id: unknown): boolean {
    return this.#texts.has(id);
  }

  begin(id: unknown, text: string): void {
    this.#texts.set(id, text);
    for (const [, tool = ''] of text.matchAll(NAMED)) if (RECORDED.test(tool)) this.#awaited.push(tool);
  }

  ran(tool: string): void {
    takeAt(this.#awaited, this.#awaited.lastIndexOf(plain(tool)));
  }

  /** Of a tool for which Codex writes no item, the script and its output are all that is known. */
  end(id: unknown, output: string): Step[] {
    const script = this.#texts.get(id) ?? '';
    this.#texts.delete(id);
    const others = new Set(Array.from(script.matchAll(NAMED), ([, tool = '']) => tool));
    const steps = [...others]
      .filter((tool) => !RECORDED.test(tool))
      .flatMap((tool) => [...callSteps(id, tool, { script }), resultStep(id, output)]);
    return TURNED_DOWN.test(output)
      ? [...steps, gap("Codex turned down a script's call, and did not record it.")]
      : steps;
  }

  gaps(): Step[] {
    return [
      ...[...new Set(this.#awaited)].map((tool) =>
        gap(`A script names a call to ${tool.slice(0, 80)} that the session does not record.`),
      ),
      ...(this.#texts.size > 0 ? [gap('The session stops in a script.')] : []),
    ];
  }
}
