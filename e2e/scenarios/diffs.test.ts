import { execFileSync } from 'node:child_process';
import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { patchBytes, renderDiff } from '../../apps/cli/src/views/diff';
import { standing } from './support/plan';
import { GIT_ENV } from './support/repository';
import { callRoute, ROUTES } from './support/routes';
import { useWorld } from './support/world';

const world = useWorld();

const list = (changed = {}) =>
  Array.from({ length: 40 }, (_, at) => `${changed[at + 1] ?? `item ${at + 1}`}\n`).join('');
const fileAt = async (plan, path: string) =>
  (await plan.diff()).files.find((it) => it.path === path);

test('a file that moved and was edited is one file, to count, blame, comment on and take back', async () => {
  const { plan, view, repository } = await world.given({
    files: { before: list() },
    steps: [
      { key: 'edit', run: "sed -i 's/^item 5$/five/' before" },
      { key: 'move', run: 'mv before after' },
      { key: 'more', run: "sed -i 's/^item 30$/thirty/' after" },
    ],
  });
  const { files } = await plan.diff({ blame: true });
  expect(view.changes.files).toBe(1);
  expect(files).toMatchObject([
    {
      status: 'renamed',
      old_path: 'before',
      additions: 2,
      deletions: 2,
      steps: ['edit', 'move', 'more'],
    },
  ]);
  const { ranges } = await world.api.plans.blame({ plan: plan.id, path: 'after' });
  expect(ranges).toMatchObject(files[0].authors);
  expect(ranges.map(({ side, start, end, step }) => `${side} ${start}-${end} ${step}`)).toEqual([
    'new 5-5 edit',
    'new 30-30 more',
    'old 5-5 edit',
    'old 30-30 more',
  ]);

  const seen = { plan: plan.id, path: 'after', fingerprint: files[0].fingerprint };
  await world.api.threads.create({ ...seen, line: 30, side: 'old', body: 'Keep it' });
  const { threads } = await world.api.threads.list({ plan: plan.id });
  expect(threads).toMatchObject([{ outdated: false, anchor: { side: 'old', line: 30 } }]);
  await world.api.plans.drop({ ...seen, hunk: 1 });
  await plan.settled();
  const rest = await fileAt(plan, 'after');
  expect(rest).toMatchObject({ status: 'renamed', additions: 1, deletions: 1 });
  await world.api.plans.drop({ ...seen, fingerprint: rest.fingerprint });
  await plan.settled();
  expect([await plan.changed(), repository.read('before')]).toEqual([[], list()]);
});

test('bytes are shown and patched exactly, and a file is served only as a download of its own plan', async () => {
  const page = '<script>alert(1)</script>';
  const { plan, repository } = await world.given({
    files: {
      menu: Buffer.from('caf\xe9\n', 'latin1'),
      ends: 'a\n',
      '.gitattributes': '*.gen linguist-generated\n',
    },
    steps: [
      {
        key: 'write',
        run: `printf 'caf\\350\\n' > menu; printf 'a\\r\\n' > ends; printf '${page}' > page.html; echo 1 > api.gen; echo '*.html linguist-generated' >> .gitattributes`,
      },
    ],
  });
  const diff = await plan.diff();
  const printed = stripVTControlCharacters(renderDiff(diff));
  expect(printed).toContain('-caf\\xe9\n+caf\\xe8');
  expect(printed).toContain('-a\n+a^M');
  execFileSync('git', ['apply', '--whitespace=nowarn'], {
    cwd: repository.path,
    env: GIT_ENV,
    input: patchBytes(diff),
  });
  expect(repository.bytes('menu').toString('latin1')).toBe('caf\xe8\n');
  expect(diff.files.filter((it) => it.generated).map((it) => it.path)).toEqual(['api.gen']);

  const { hash, size } = (await fileAt(plan, 'page.html')).new_content;
  const { token } = await world.person('viewer');
  const route = ROUTES.find(({ name }) => name === 'plans.content');
  const response = await callRoute(world, route, token, {
    plan: plan.id,
    hash,
    name: 'a"\r\n.html',
  });
  expect([await response.text(), size]).toEqual([page, page.length]);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'content-type': 'application/octet-stream',
    'content-disposition': expect.stringMatching(/^attachment; filename\*=UTF-8''[%\w]+$/),
    'content-security-policy': expect.stringContaining('sandbox'),
    'x-content-type-options': 'nosniff',
  });

  const other = await world.given({ steps: [{ key: 'pose', run: `echo > '"hash":"${hash}"'` }] });
  expect((await callRoute(world, route, token, { plan: other.plan.id, hash })).status).toBe(404);
});

test("marks are one person's, and what is new to them leaves out a colleague's commit", async () => {
  const { plan, view, repository } = await world.given({
    files: { far: list(), near: list() },
    steps: [{ key: 'edit', run: "sed -i '5s/.*/five/' far near" }],
  });
  const [{ api }, colleague] = [await world.person('viewer'), await world.person('viewer')];
  const { path, fingerprint } = await fileAt(plan, 'far');
  const mark = { plan: plan.id, path, fingerprint, viewed: true };
  const review = { checkpoint: view.last_checkpoint_id, hash: view.changes.hash };
  await Promise.all([api.marks.setViewed(mark), api.marks.setViewed(mark)]);
  expect(await api.marks.setReviewed({ plan: plan.id, ...review })).toEqual({
    viewed: [{ path, fingerprint }],
    last_review: review,
  });
  expect(await colleague.api.marks.get({ plan: plan.id })).toEqual({
    viewed: [],
    last_review: null,
  });
  await expect(api.marks.setViewed({ ...mark, path: 'other' })).rejects.toMatchObject({
    status: 404,
  });
  expect((await api.marks.setViewed({ ...mark, viewed: false })).viewed).toEqual([]);

  repository.commit({ far: list({ 30: 'theirs' }), near: list({ 5: 'theirs' }) });
  expect(standing(await plan.approve())).toBe('apply');
  const { files } = await plan.diff({ since: review.checkpoint, own: true });
  expect(files).toMatchObject([{ path: 'near', patch: expect.stringContaining('-theirs\n+five') }]);
});
