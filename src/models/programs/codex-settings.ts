import { mkdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { parse, stringify } from 'smol-toml';
import { keyOf } from '../profiles.ts';
import type { Hold } from './hold.ts';
import { type Borrower, basicEnvironment, lend, readSettings } from './login.ts';
import type { Conversation } from './program.ts';

const OPENAI_URL = 'https://api.openai.com/v1';

/** Features that bring the user's accounts, memories or other machines into a conversation. */
const FEATURES_OFF = ['apps', 'plugins', 'memories', 'goals', 'tool_suggest', 'image_generation'].concat([
  'browser_use',
  'computer_use',
  'shell_snapshot',
  'unbounded_connection_retries',
]);

/** Settings for an MCP server, with which the model is shown each tool and no call is held for approval. */
export const CODEX_SERVER_SETTINGS = {
  required: true,
  startup_timeout_sec: 60,
  default_tools_approval_mode: 'approve',
  omit_tools_from: ['deferred', 'code_mode'],
};

interface Provider {
  name?: string;
  base_url?: string;
  env_key?: string;
  env_http_headers?: Record<string, string>;
}

/** Of the user's settings, those that say how to reach a model. */
interface LoginSettings {
  model?: string;
  model_provider: string;
  model_providers?: Record<string, Provider>;
  openai_base_url?: string;
  chatgpt_base_url?: string;
}

interface Login {
  settings: LoginSettings;
  env: NodeJS.ProcessEnv;
  hosts: string[];
}

function keyLogin(key: string, url = OPENAI_URL, model?: string): Login {
  const model_providers = { keyed: { name: 'API', base_url: url, env_key: 'CODEX_API_KEY' } };
  return { settings: { model, model_provider: 'keyed', model_providers }, env: { CODEX_API_KEY: key }, hosts: [url] };
}

const usersFile = (name: string): string => join(process.env.CODEX_HOME || join(homedir(), '.codex'), name);

function userSettings(): LoginSettings {
  const user = readSettings<Partial<LoginSettings>>(usersFile('config.toml'), parse);
  return { model_provider: 'openai', openai_base_url: process.env.OPENAI_BASE_URL || undefined, ...user };
}

function userLogin(conversation: Conversation, to: string): Login {
  const { CODEX_API_KEY, OPENAI_API_KEY } = process.env;
  const isLoggedIn = Object.keys(readSettings(usersFile('auth.json'), JSON.parse)).length > 0;
  const key = CODEX_API_KEY || (!isLoggedIn && OPENAI_API_KEY);
  const user = userSettings();
  if (!key || user.model_provider !== 'openai') return storedLogin(user, to, conversation);
  return keyLogin(key, user.openai_base_url, user.model);
}

function storedLogin(user: LoginSettings, to: string, borrower?: Borrower): Login {
  const { model, model_provider, openai_base_url, chatgpt_base_url } = user;
  const provider = user.model_providers?.[model_provider];
  lend(usersFile('auth.json'), join(to, 'auth.json'), borrower);
  const variables = [provider?.env_key ?? [], Object.values(provider?.env_http_headers ?? {})].flat();
  const model_providers = provider && { [model_provider]: provider };
  return {
    settings: { model, model_provider, model_providers, openai_base_url, chatgpt_base_url },
    env: Object.fromEntries(variables.map((name) => [name, process.env[name]])),
    hosts: provider?.base_url
      ? [provider.base_url]
      : [openai_base_url ?? OPENAI_URL, chatgpt_base_url ?? 'https://chatgpt.com'],
  };
}

function writeSettings(folder: string, hasOwnTools: boolean, more: object, hold?: Hold): void {
  const off = [...FEATURES_OFF, ...(hasOwnTools ? [] : ['shell_tool', 'view_image', 'sleep_tool'])];
  const settings = {
    ...more,
    // The provider runs a search, and it could find the task's contract.
    web_search: 'disabled',
    check_for_update_on_startup: false,
    tool_output_token_limit: 200_000,
    // A login shell would reset PATH, and lose the programs that the sandbox shows.
    allow_login_shell: false,
    analytics: { enabled: false },
    agents: { enabled: false },
    skills: { include_instructions: false },
    features: { ...Object.fromEntries(off.map((name) => [name, false])), hooks: hold !== undefined },
    hooks: hold && { PostToolUse: [{ hooks: [{ type: 'command', command: hold.command, timeout: 600 }] }] },
  };
  writeFileSync(join(folder, 'config.toml'), stringify(settings));
}

/** Writes a CODEX_HOME for a person to start Codex with. It has their login, and none of their instructions. */
export function writeCodexHome(folder: string, serverSettings: object): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  writeSettings(folder, false, { ...storedLogin(userSettings(), folder).settings, ...serverSettings });
}

/** Writes a new CODEX_HOME. Gives Codex's arguments and environment, and the addresses that it must reach. */
export function codexLaunch(conversation: Conversation, hold?: Hold): [string[], NodeJS.ProcessEnv, string[]] {
  const { profile, server, hasOwnTools = false, home, cwd } = conversation;
  const folder = join(home, '.codex');
  mkdirSync(folder, { recursive: true });
  const login = profile ? keyLogin(keyOf(profile), profile.baseUrl) : userLogin(conversation, folder);
  // Codex runs no hook after a server's error, so a hook holds only its own tools.
  const mcp_servers = server && { [server.key]: { url: hold?.serverUrl ?? server.url, ...CODEX_SERVER_SETTINGS } };
  // Codex would take settings and hooks from a `.codex/` in the task's folder, and their acts would count as the agent's.
  const projects = { [cwd]: { trust_level: 'untrusted' } };
  writeSettings(folder, hasOwnTools, { ...login.settings, mcp_servers, projects }, hasOwnTools ? hold : undefined);
  const env = { ...basicEnvironment(conversation), ...login.env, CODEX_HOME: folder };
  return [['app-server'], env, [...login.hosts, ...(hold ? [hold.serverUrl] : [])]];
}
