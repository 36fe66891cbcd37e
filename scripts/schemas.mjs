// Writes schemas/*.json, which editors use to complete and check definition files, and
// examples/actors/*.yaml.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { ROOT } from '../bin/build.mjs';

// Node cannot import core's TypeScript as it is.
const outfile = join(ROOT, 'node_modules/.cache/coppice/core.cjs');
const entryPoints = [join(ROOT, 'packages/core/src/index.ts')];
await build({ entryPoints, outfile, bundle: true, platform: 'node' });
const { DEFINITION_KINDS, KNOWN_AGENTS, jsonSchemaOf, toSource } = (
  await import(pathToFileURL(outfile))
).default;

for (const kind of DEFINITION_KINDS) {
  const schema = JSON.stringify(jsonSchemaOf(kind), null, 2);
  writeFileSync(join(ROOT, 'schemas', `${kind}.json`), `${schema}\n`);
}

for (const [id, agent] of Object.entries(KNOWN_AGENTS)) {
  const heading = [
    '# yaml-language-server: $schema=../../schemas/actor.json',
    `# Needs: npm install -g ${agent.package}`,
    '# docs/agents.md says what the agent can see and reach.',
  ];
  const file = join(ROOT, 'examples/actors', `${id}.yaml`);
  writeFileSync(file, [...heading, toSource(agent.actor)].join('\n'));
}
