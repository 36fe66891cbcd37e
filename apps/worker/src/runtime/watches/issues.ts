import { CoppiceError } from '@coppice/core/base';
import type { IssueAddress, IssueText, Resource } from '@coppice/core/definitions';
import { chooseActor, describeIssue, oneOffAction } from '@coppice/core/definitions';
import { budgetOf, buildSpec } from '@coppice/core/plan';
import {
  addWatch,
  appendAudit,
  findWatchIds,
  HOST_PREFIX,
  issueWatchId,
  loadCatalog,
  loadPlan,
  loadServerOrigin,
  lockCatalog,
  saveRecord,
  transact,
} from '@coppice/db';
import { faultPoint } from '../../process/faults';
import type { CodeHost } from '../../resources/hosts/code-host';
import { linkTo, sign, signerOf } from '../../resources/hosts/description';
import type { Looker, Watching } from './watching';
import { findResource } from './watching';

/** Whoever starts a plan from an issue vouches for its text, but not for what strangers have added to it. */
async function readTrusted(host: CodeHost, number: number): Promise<IssueText> {
  const { comments: all, ...issue } = await host.readIssue(number);
  const others = all.filter(({ body }) => !signerOf(body));
  const comments = [];
  for (const { author, body } of others)
    if (author && (await host.mayWrite(author))) comments.push({ by: author.name, body });
  return { ...issue, comments, leftOut: others.length - comments.length };
}

async function findDefined({
  store,
  watch,
}: Watching<'labels'> | Watching<'issue_text'>): Promise<Resource | undefined> {
  const project = (await loadCatalog(store.db)).find('project', watch.record.project);
  if (project?.archived && watch.kind === 'labels') return undefined;
  return project?.body.resources.find(({ name }) => name === watch.record.resource);
}

export const readIssueText: Looker<'issue_text'> = async (watching) => {
  const { store, watch } = watching;
  const resource = await findDefined(watching);
  if (!resource)
    throw new CoppiceError('conflict', 'The project has just been changed. Try again.');
  const found = await readTrusted((await watching.connect(resource)).host, watch.record.number);
  await saveRecord(store.db, watch, { ...watch.record, found });
  return 'done';
};

export const linkIssue: Looker<'issue_link'> = async ({ store: { db }, watch, connect }) => {
  const plan = await loadPlan(db, watch.planId ?? '');
  const { resource, number } = watch.record;
  const { host } = await connect(await findResource(db, plan, resource));
  if ((await host.readIssue(number)).comments.some(({ body }) => signerOf(body) === plan.id))
    return 'done';
  const link = linkTo(plan.id, await loadServerOrigin(db));
  await host.commentOnIssue(
    number,
    sign(`A plan has been started for this issue. ${link}`, plan.id),
  );
  faultPoint('after_host_comment');
  return 'done';
};

interface Labelled {
  issue: IssueAddress;
  goal: string;
  by: string;
  actor: string | undefined;
}

/** It has the project's own profile, since nobody who is known here has chosen another. */
async function startLabelled(
  { store, watch }: Watching<'labels'>,
  { issue, goal, by, actor }: Labelled,
): Promise<void> {
  await transact(store, null, async (transition) => {
    const { db } = transition;
    const { settings } = transition.surroundings;
    // Its lock also orders two projects that watch one repository.
    const catalog = await lockCatalog(db);
    const id = issueWatchId(issue);
    if ((await findWatchIds(db, [id])).length > 0) return;
    const project = catalog.available('project', watch.record.project);
    const action = oneOffAction(goal, chooseActor(actor, catalog, settings));
    const spec = buildSpec({
      action,
      project,
      arguments: {},
      actors: catalog.actorsFor(action, settings),
      profile: catalog.availableProfile(project.automation_profile ?? settings['profile.default']),
      invariants: [],
    });
    const budget = budgetOf(action, settings);
    const plan = await transition.start({
      spec: { ...spec, issue },
      budget,
      by: { id: HOST_PREFIX + by, name: by },
    });
    await addWatch(db, { id, kind: 'issue_link', planId: plan.id, record: issue });
    await appendAudit(db, null, {
      event: 'plan.started',
      subject: plan.id,
      project: project.name,
      summary: `Started: ${spec.title}`,
      after: { issue: issue.url, actor: action.strategy_actor, profile: spec.profile.name, budget },
      reason: `Labelled by ${by}`,
    });
    faultPoint('before_news_stored');
  });
  faultPoint('after_news_stored');
}

export const lookForLabels: Looker<'labels'> = async (watching) => {
  const resource = await findDefined(watching);
  if (!resource?.watch?.issues) return 'done';
  const { label, actor } = resource.watch.issues;
  const { host, title } = await watching.connect(resource);
  const labelled = await host.listLabelled(label);
  const started = await findWatchIds(watching.store.db, labelled.map(issueWatchId));
  for (const { number } of labelled.filter((it) => !started.includes(issueWatchId(it)))) {
    const user = await host.whoLabelled(number, label);
    if (!user || !(await host.mayWrite(user))) continue;
    const text = await readTrusted(host, number);
    const issue = { resource: resource.name, number, id: text.id, url: text.url };
    await startLabelled(watching, {
      issue,
      actor,
      goal: describeIssue(text),
      by: `${user.name} on ${title}`,
    });
  }
  return 'again';
};
