import { button, expect } from './fixtures';
import type { Site } from './site';

/** Plans in every state that has a look of its own. */
export async function stagePlans(site: Site) {
  const { name } = await site.project();
  const campaign = { intent: 'Add codes for the spring campaign', actor: 'coder', project: name };
  const [review, gated, children, failing, asking, landing] = await Promise.all([
    site.executed('coder', 'sample'),
    site.start('sample/rename', name),
    site.executed('sample/expand', 'sample'),
    site.executed('sample/expand', name),
    site.api('/plans/do', campaign).then((plan) => site.settled(plan)),
    site.executed('sample/release', (await site.project()).name),
  ]);
  const [corrected, errored, applied] = await Promise.all([
    site.correct(children, 'rounding', { choose: 'ninety-nine' }),
    site.correct(failing, 'rounding', { choose: 'unrounded' }),
    site.move(landing, 'approve'),
  ]);
  const onReview = `/plans/${review.plan_id}`;
  const line = { path: 'src/cart.js', line: 6 };
  await site.api(`${onReview}/threads`, { ...line, body: 'Round **down**, @owner?' });
  await site.api(`/plans/${errored.plan_id}/request-changes`, { reason: 'Prices must be rounded' });
  const { checkpoints } = await site.api(`/plans/${corrected.plan_id}/checkpoints`);
  const version = checkpoints.find(({ trigger }) => trigger === 'before_correction').checkpoint_id;
  return { review, gated, corrected, errored, asking, applied, version };
}

export function correctionPreviewOf(plan) {
  return `${plan.url}?decision=storage&correct=true&choose=An+environment+variable`;
}

const click = (name: string) => (page) => button(page, name).first().click();

/** Every screen: its address, text that shows it has loaded, and what to do to open it fully. */
export function screensOf({ review, gated, corrected, errored, asking, applied, version }) {
  return {
    inbox: ['/', 'Recently finished'],
    palette: ['/', 'Recently finished', (page) => page.keyboard.press('ControlOrMeta+k')],
    plans: ['/plans', 'Needs apply approval'],
    'new-plan': ['/plans/new?action=sample/release', 'Done when'],
    'new-plan-from-sentence': ['/plans/new?from=sentence', 'Read only'],
    'plan-overview': [review.url, 'Done when'],
    'plan-decision': [`${review.url}?decision=storage`, 'What it changed'],
    'plan-correction': [correctionPreviewOf(review), 'Kept as they are'],
    'plan-outline': [`${gated.url}?view=outline`, 'Done when', click('Request changes')],
    'plan-compared': [
      `${corrected.url}?since=${version}&open=${corrected.children[0]}`,
      'Superseded',
    ],
    'plan-question': [asking.url, 'Send answer'],
    'plan-applied': [`${applied.url}?tab=changes&layout=split&group=decision`, 'tea-shop'],
    changes: [`${review.url}?tab=changes&file=src/cart.js`, 'Math'],
    discussion: [`${review.url}?tab=discussion`, 'src/cart.js:6'],
    send: [`${review.url}?tab=discussion`, 'src/cart.js:6', click('Send to the agent…')],
    checks: [`${errored.url}?tab=checks`, 'Took'],
    activity: [`${review.url}?tab=activity`, 'read_file'],
    rollback: [`${review.url}?tab=activity&show=checkpoints`, 'after a write', click('Roll back…')],
    children: [`${corrected.url}?tab=children`, 'germany'],
    costs: ['/costs', 'By actor'],
    actions: ['/actions', 'sample/expand'],
    action: ['/actions/sample/release', 'Definition of done'],
    projects: ['/projects', 'local/sample'],
    project: ['/projects/local/sample', 'Setup command'],
    actors: ['/actors', 'local/coder'],
    actor: ['/actors/local/coder', 'Base URL'],
    profiles: ['/profiles', 'local/manual'],
    profile: ['/profiles/local/by-confidence', 'Child plans'],
    invariants: ['/invariants', 'Protects'],
    'new-invariant': ['/invariants', 'Protects', click('New invariant')],
    'new-webhook': ['/webhooks', 'No webhooks', click('New webhook')],
    secrets: ['/secrets', 'Secrets'],
    workers: ['/workers', 'Limits on'],
    settings: ['/settings', 'plan.concurrency'],
    people: ['/people', 'Runs the server'],
    invite: ['/people', 'Runs the server', click('Invite')],
    audit: ['/audit', 'Started:'],
    account: ['/account', 'Revoke'],
    'sign-in': ['/sign-in?error=INVALID_TOKEN', 'already used'],
  };
}

export async function show(page, [address, text, open]) {
  await page.goto(address);
  await expect(page.getByText(text).filter({ visible: true }).first()).toBeVisible();
  await open?.(page);
  if (open) await expect(page.getByRole('dialog')).toBeVisible();
  await expect(page.locator('[aria-label=Loading]')).toHaveCount(0);
}

export async function setTheme(page, colorScheme: string) {
  await page.emulateMedia({ colorScheme });
  await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
}
