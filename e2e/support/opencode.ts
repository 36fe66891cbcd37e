import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The folder of the real binary. No install script runs here, so nothing has put it in `.bin`. */
export function opencodeFolder(): string {
  const link = fileURLToPath(new URL('../node_modules/opencode-ai', import.meta.url));
  const build = `opencode-${process.platform}-${process.arch}`;
  const folder = [`${build}-baseline`, build, `${build}-musl`]
    .map((name) => join(dirname(realpathSync(link)), name, 'bin'))
    .find((it) => existsSync(it));
  if (!folder) throw new Error(`opencode-ai has installed no binary for ${build}.`);
  return folder;
}

const FETCHERS = [
  'MODELS_FETCH',
  'DEFAULT_PLUGINS',
  'LSP_DOWNLOAD',
  'CLAUDE_CODE',
  'EXTERNAL_SKILLS',
];

/** The changes to an actor that make opencode use the model at `url`, and reach nothing else. */
export function offline(actor, url: string) {
  const config = {
    model: 'test/scripted',
    enabled_providers: ['test'],
    agent: { title: { disable: true } },
    ...{ share: 'disabled', snapshot: false, lsp: false, formatter: false },
    provider: {
      test: {
        npm: '@ai-sdk/openai-compatible',
        options: { baseURL: url, apiKey: 'none' },
        models: { scripted: { tool_call: true, limit: { context: 100_000, output: 4000 } } },
      },
    },
  };
  return {
    ...actor,
    network: [new URL(url).host],
    variables: {
      ...actor.variables,
      ...Object.fromEntries(FETCHERS.map((name) => [`OPENCODE_DISABLE_${name}`, '1'])),
      OPENCODE_PURE: '1',
      OPENCODE_CONFIG_CONTENT: JSON.stringify(config),
    },
  };
}
