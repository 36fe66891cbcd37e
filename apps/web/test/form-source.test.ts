import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { writeFormEdit } from '../src/features/definitions/form-source';
import { FORMS } from '../src/features/definitions/forms';

const ACTOR = `name: coder
kind: model
# Cheap enough
provider: openai-compatible
model: small  # for now
base_url: http://127.0.0.1:8080/v1
`;

const PROJECT = `name: shop
resources:
  - name: app
    type: git-checkout
    location: https://example.com/shop.git  # the mirror
    token_env: TOKEN  # read and write
    apply: pull-request
    watch: {ci: true}
  - {name: docs, type: git-checkout, location: /docs, host: github}
`;

test("another kind leaves out the first one's keys, which come back with it", () => {
  const as = (kind: string) =>
    writeFormEdit(FORMS.actor, { text: ACTOR, values: { ...parse(ACTOR), kind } });
  expect(parse(as('playbook'))).toEqual({ name: 'coder', kind: 'playbook' });
  expect(parse(as('acp'))).toEqual({ name: 'coder', kind: 'acp', model: 'small' });
  expect(as('model')).toBe(ACTOR);
});

test('a location that is typed again changes alone, whatever it hid on the way', () => {
  const at = (location: string) => {
    const values = parse(PROJECT);
    values.resources[0].location = location || undefined;
    return writeFormEdit(FORMS.project, { text: PROJECT, values });
  };
  expect(parse(at('')).resources).toEqual([
    { name: 'app', type: 'git-checkout', apply: 'pull-request' },
    parse(PROJECT).resources[1],
  ]);
  fc.assert(
    fc.property(fc.stringMatching(/^[a-z]{1,8}$/), (name) => {
      expect(at(`https://example.com/${name}.git`)).toBe(
        PROJECT.replace('shop.git', `${name}.git`),
      );
    }),
    { seed: 19, numRuns: 30 },
  );
});
