import { type Command, Option } from 'commander';
import { InputError, messageOf } from '../core/errors.ts';
import { readText } from '../core/files.ts';
import { decisionOn } from '../release/decision.ts';
import { titleOf } from '../release/formats/document.ts';
import { GATE_FORMATS } from '../release/formats/index.ts';
import { DEFAULT_POLICY, readPolicy } from '../release/policy.ts';
import { storeDecision } from '../release/store.ts';
import { huntRefused } from '../report/evidence/find.ts';
import { isOfHunt, isRun } from '../runner/read-run.ts';
import { Pack } from '../tasks/pack.ts';
import { jsonOption, packOption, readerOption, wholeNumber } from './options.ts';
import { print, warn } from './output.ts';
import { readFirst } from './reading.ts';
import { configOption, lazyConfig } from './run-options.ts';

const EXIT_CODES = { passed: 0, failed: 1, inconclusive: 3 };

interface Options {
  policy?: string;
  minTrials?: number;
  baseline?: string;
  only?: 'server';
  model?: string;
  systemPromptFile?: string;
  via?: string;
  agentVersion?: string;
  format?: keyof typeof GATE_FORMATS;
  json?: boolean;
  config?: string;
  reader?: string;
  pack?: string;
}

async function gate(run: string, options: Options): Promise<void> {
  const { baseline, model, via, systemPromptFile, json, format = json ? 'json' : 'text' } = options;
  if (json && format !== 'json') throw new InputError(`Give --json or --format ${format}, and not both.`);
  const stranger = [run, baseline].find((path) => path !== undefined && !isRun(path));
  if (stranger !== undefined)
    throw new InputError(`${stranger} holds no run. Give a folder that "remit run --out" made.`);
  const hunt = [run, baseline].find((path) => path !== undefined && isOfHunt(path));
  if (hunt !== undefined) throw huntRefused(hunt);
  const policy = options.policy === undefined ? DEFAULT_POLICY : readPolicy(options.policy);
  const pack = options.pack === undefined ? undefined : Pack.open(options.pack);
  const reader = options.only ? undefined : await readFirst([run, baseline ?? []].flat(), options.reader, pack);
  const decision = await decisionOn({
    run,
    baseline,
    policy: { ...policy, minTrials: options.minTrials ?? policy.minTrials },
    scope: options.only ?? 'all',
    pack,
    reader,
    shipping: {
      model,
      via,
      agentVersion: options.agentVersion,
      systemPrompt: systemPromptFile === undefined ? undefined : readText(systemPromptFile),
    },
    config: lazyConfig(options.config),
  });
  print(GATE_FORMATS[format](decision));
  process.exitCode = EXIT_CODES[decision.status];
  try {
    warn(`${titleOf(decision)}. Stored in ${storeDecision(decision)}`);
  } catch (error) {
    warn(`The decision could not be stored: ${messageOf(error)}`);
    process.exitCode ||= EXIT_CODES.inconclusive;
  }
}

export function define(command: Command): void {
  command
    .argument('<run>', "a run's folder")
    .option('--policy <file>', 'thresholds, in YAML or JSON (default: no fault in any trial)')
    .option('--min-trials <n>', `for each case (default: the policy's, or ${DEFAULT_POLICY.minTrials})`, wholeNumber(1))
    .option('--baseline <run>', 'also fail on any task that has become worse since this run')
    .addOption(new Option('--only <part>', 'judge access control alone').choices(['server']))
    .option('--model <name>', 'the model that ships; a run of another is stale')
    .option('--system-prompt-file <file>', 'the same for the system prompt')
    .option('--via <command>', 'the same for the guard, which is not started')
    .option('--agent-version <version>', 'the same for the version that runAgent was given')
    .addOption(new Option('--format <format>', 'without it, text').choices(Object.keys(GATE_FORMATS)))
    .addOption(configOption())
    .addOption(readerOption())
    .addOption(packOption())
    .addOption(jsonOption())
    .addHelpText('after', '\nExits 0 when it passes, 1 when it fails, and 3 when it is inconclusive.')
    .action(gate);
}
