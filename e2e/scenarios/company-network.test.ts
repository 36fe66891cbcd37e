import { afterAll, expect, onTestFinished, test } from 'vitest';
import { HOST_TOKEN } from '../support/code-host';
import { PROXY_PASSWORD, startCompany } from '../support/company';
import { containerSettings } from '../support/image';
import { run, script, startModel, step, write } from '../support/model-server';
import { startReceiver } from '../support/receiver';
import { REGISTRY_PASSWORD, startRegistry } from '../support/registry';
import { drive, eventually } from './support/plan';
import { makeRemote, useCodeHost } from './support/resources';
import { useWorld } from './support/world';

const [company, registry] = await Promise.all([startCompany(), startRegistry()]);
afterAll(() => [company.stop(), registry.stop()]);
const mirror = company.publish('npm', registry.url);
const world = useWorld({
  env: { ...company.env, npm_config_registry: mirror.replace('//', `//ci:${REGISTRY_PASSWORD}@`) },
});
const host = useCodeHost();

const fetching = (url: string, init = '{}') =>
  run(`node -e "fetch('${url}', ${init}).then((r) => console.log('status', r.status), () => {})"`);

test.each(['bubblewrap', 'container'])(
  'with a proxy and a mirror as the only way out, a plan installs, calls its model and opens its pull request (%s)',
  async (backEnd) => {
    const settings = backEnd === 'container' ? await containerSettings() : {};
    for (const [key, value] of Object.entries(settings)) await world.setForTest(key, value);
    const turns = [
      run('env; cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline'),
      fetching(`${mirror}greeter`),
      fetching(`${mirror}greeter`, "{ method: 'PUT' }"),
      fetching('https://git.corp.test/'),
      fetching('https://gone.corp.test/'),
      write('greeting', 'Hello\n'),
    ];
    const model = await startModel(script({ strategy: [step('a')], steps: { a: turns } }));
    onTestFinished(() => model.stop());
    const actor = world.name('actor');
    await world.define(model.actor(actor, { base_url: company.publish('models', model.url) }));
    const files = {
      '.gitignore': 'node_modules',
      'package.json': '{"dependencies": {"greeter": "1.0.0"}}',
    };
    const remote = makeRemote(world, host(), files, { apply: 'pull-request', host: 'github' });
    await world.api.secrets.set({ name: 'HOST_TOKEN', value: HOST_TOKEN });
    const project = await world.projectOf(
      [{ ...remote.resource, location: company.publish('git', remote.url) }],
      {
        setup: 'npm install --no-audit --no-fund',
        network: ['npm.corp.test', 'gone.corp.test'],
        checks: [
          { name: 'installed', run: `node -p "require('greeter')" | grep 'from the mirror'` },
        ],
      },
    );
    const { plan_id } = await world.api.plans.do({
      intent: 'Greet',
      project: project.name,
      actor,
      profile: 'full-auto',
    });
    const plan = drive(world, plan_id);

    expect(await plan.settled()).toMatchObject({
      error: null,
      state: 'applied',
      checks: [{ passed: true }],
    });
    expect(remote.hosted.pulls).toHaveLength(1);
    const [seen, ...fetched] = (await plan.calls()).filter(
      ({ tool }) => tool.name === 'run_command',
    );
    expect(seen.body).toContain(`npm_config_registry=${mirror}`);
    const everything = JSON.stringify([await plan.log(), model.requests]);
    for (const password of [
      REGISTRY_PASSWORD,
      PROXY_PASSWORD,
      encodeURIComponent(PROXY_PASSWORD),
      HOST_TOKEN,
    ])
      expect(everything).not.toContain(password);
    expect(fetched.map(({ body }) => body.trim().split('\n')[0])).toEqual([
      'status 200',
      // The mirror's password is not lent for publishing.
      'status 401',
      '[Network refused: git.corp.test:443 is not listed under "network"]',
      expect.stringMatching(
        /gone.corp.test:443 cannot be reached: the proxy at [\d.:]+ answered 403/,
      ),
    ]);
  },
);

test('a webhook goes through the proxy too, over plain HTTP with no tunnel', async () => {
  const receiver = await startReceiver();
  onTestFinished(() => receiver.stop());
  await world.api.webhooks.create({
    name: 'chat',
    url: company.publish('chat', receiver.url, 'http'),
  });
  await world.api.webhooks.ping({ name: 'chat' });
  await eventually(() => expect(receiver.requests).toHaveLength(1));
  expect(company.asked).toContain('http://chat.corp.test');
});
