import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  DEFINITION_KINDS,
  jsonSchemaOf,
  KNOWN_AGENTS,
  parseDefinition,
} from '../../packages/core/src';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

test.each(DEFINITION_KINDS)('schemas/%s.json is current', (kind) => {
  const advice = 'Write it again with: npm run schemas';
  expect(JSON.parse(read(`schemas/${kind}.json`)), advice).toEqual(jsonSchemaOf(kind));
});

test.each(DEFINITION_KINDS)('the %s template is a valid definition', (kind) => {
  expect(parseDefinition({ source: read(`examples/templates/${kind}.yaml`) }).kind).toBe(kind);
});

test.each(Object.entries(KNOWN_AGENTS))(
  'examples/actors/%s.yaml is valid and current',
  (id, agent) => {
    const { body } = parseDefinition({ source: read(`examples/actors/${id}.yaml`) });
    expect(body).toEqual(parseDefinition({ source: JSON.stringify(agent.actor) }).body);
  },
);
