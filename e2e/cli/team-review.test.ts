import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { script, startModel, step, write } from '../support/model-server';
import { runAgents } from '../support/product';
import { startReceiver } from '../support/receiver';
import { actionFile, git, productForFile, projectFile, repository, writeFiles } from './fixtures';

const { product, scratch } = productForFile({ sample: false });

async function signedInReviewer() {
  const withPassword = (...args: string[]) =>
    runAgents(product.home, [...args, '--password-stdin', '--json'], { input: 'a long password' });
  await withPassword('user', 'create', 'ada@example.com', '--role', 'reviewer');
  const { token } = JSON.parse((await withPassword('login', 'ada@example.com')).stdout);
  const env = { COPPICE_URL: product.url, COPPICE_TOKEN: token };
  return (...args: string[]) => runAgents(product.home, args, { env });
}

test('two people take a plan through comments, a block and a freeze', async () => {
  const greet = ({ brief }) => write('greeting', brief.includes('Warmer') ? 'Hello!\n' : 'Hi.\n');
  const model = await startModel(
    script({
      strategy: ({ brief }) => (brief.includes('# A reviewer corrected') ? [] : [step('greet')]),
      steps: { greet: [greet] },
    }),
  );
  onTestFinished(() => model.stop());
  const folder = repository(join(scratch, 'shop'));
  const definitions = writeFiles(join(scratch, 'definitions'), {
    'project.yaml': { ...projectFile('shop', folder), approvals: { required: 2 } },
    'actor.yaml': model.actor('clerk'),
    'action.yaml': actionFile('greet', 'clerk'),
  });
  const [ada] = await Promise.all([signedInReviewer(), product.json('sync', definitions)]);
  const use = ['plan', 'use', 'greet', 'shop', '--profile', 'trusted', '--wait'];
  const id = (await product.json(...use)).plan_id.slice(-8);

  await product.json('plan', 'request-review', id, 'ada', '--note', 'Today');
  expect((await ada('inbox')).stdout).toMatch(/asked for your review.*Today/);
  expect((await ada('inbox', 'read')).stdout).toBe('0 unread.');
  const added = await ada('comment', 'add', id, 'Warmer \u001b[2J', '--line', 'greeting:1');
  expect(added.stdout).toMatch(/greeting:1.*│ Hi\..*Warmer \\u001b\[2J/s);
  expect((await ada('comment', 'add', id, 'x', '--line', 'greeting')).exitCode).toBe(2);
  const blocked = await ada('plan', 'request-changes', id, '--reason', 'Too cold');
  expect(blocked.stdout).toMatch(/0 of 2 approvals\n.*requested changes +Too cold/);

  const [, thread] = /thread (\w+)/.exec(added.stdout);
  const sent = await product.agents('comment', 'send', id, thread, '--wait');
  expect([sent.exitCode, sent.stdout]).toEqual([3, expect.stringMatching(/redo +greet +amended/)]);
  expect((await ada('comment', 'list', id)).stdout).toContain('outdated · sent to the agent');

  await product.json('freeze', 'start', '--reason', 'Stocktaking');
  await product.json('plan', 'apply', id);
  const frozen = await ada('plan', 'apply', id, '--wait');
  expect([frozen.exitCode, frozen.stdout]).toEqual([3, expect.stringContaining('Stocktaking')]);
  await product.json('freeze', 'lift');
  expect((await ada('plan', 'wait', id)).exitCode).toBe(0);
  expect(git(folder, 'show', 'HEAD:greeting')).toBe('Hello!');
});

test('a test of a webhook says how it went, in its exit status too', async () => {
  const receiver = await startReceiver((response) => response.writeHead(404).end('no_service'));
  onTestFinished(() => receiver.stop());
  const create = ['webhook', 'create', 'chat', '--url', receiver.url, '--format', 'slack'];
  expect((await product.agents(...create)).stdout).toContain('whsec_');
  const failed = await product.agents('webhook', 'ping', 'chat');
  expect([failed.exitCode, failed.stdout]).toEqual([1, expect.stringContaining('404 no_service')]);
  receiver.respond = (response) => response.end('ok');
  expect((await product.agents('webhook', 'ping', 'chat')).exitCode).toBe(0);
});
