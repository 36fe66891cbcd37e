import type { Explanation, PlanView, Work } from '@coppice/core';
import { isHandEdit } from '@coppice/core';
import { useQuery } from '@tanstack/react-query';
import { TriangleAlert } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useApi } from '@/api/client';
import { wordError } from '@/api/error-wording';
import { AttachedFiles } from '@/features/attachments/attached-files';
import { RUNG_LOOKS } from '@/features/correction/rungs';
import { type PlaceChange, PlaceLink, planHref } from '@/features/plan/place';
import { cost, sentenceCase } from '@/ui/format';
import { Loaded } from '@/ui/loaded';
import { Notice } from '@/ui/notice';
import { Output } from '@/ui/output';
import { Fact } from '@/ui/page';
import { isMessageDecision } from './decision-look';
import { type DecisionNode, flatten } from './decision-tree';
import { DecisionList, FactList, Prose, Verbatim } from './panel-parts';
import type { TreeBrowser } from './tree-browser';

interface Props {
  plan: PlanView;
  node: DecisionNode;
  browser: TreeBrowser;
}

function WorkFacts({ work }: { work: Work }): ReactNode {
  if (work.kind === 'group') return <Prose label="Runs at once" text={`${work.max_parallel}`} />;
  // What it changed is listed with its effects.
  if (work.kind === 'patch') return null;
  if (work.kind === 'command' && work.database) {
    return (
      <Fact label={`SQL for ${work.database}`}>
        <Output>{work.command}</Output>
      </Fact>
    );
  }
  return (
    <>
      {work.kind === 'instructions' && <Verbatim label="Instructions" text={work.instructions} />}
      {work.kind === 'child_goal' && <Verbatim label="Goal of the child plan" text={work.goal} />}
      {work.kind === 'child_action' && (
        <Verbatim label="Action of the child plan" text={work.action} />
      )}
      {work.kind === 'command' && (
        <Fact label="Command">
          <Output>{work.command}</Output>
        </Fact>
      )}
      {'reads' in work && !!work.reads?.length && (
        <Fact label="Reads">
          <p className="wrap-anywhere font-mono text-xs">{work.reads.join(', ')}</p>
        </Fact>
      )}
      <Fact label="May write">
        <p className={work.writes?.length ? 'wrap-anywhere font-mono text-xs' : undefined}>
          {work.writes ? work.writes.join(', ') || 'Nothing' : 'Any file that is not protected'}
        </p>
      </Fact>
    </>
  );
}

/** A link to a part of the plan that the decision is in, which may be a child of this page's. */
function OwnPlanLink(props: Props & { to: PlaceChange; children: ReactNode }): ReactNode {
  const { plan, node, to, children } = props;
  return node.plan.plan_id === plan.plan_id ? (
    <PlaceLink to={to} className="link">
      {children}
    </PlaceLink>
  ) : (
    <Link href={planHref(node.plan.plan_id, to)} className="link">
      {children}
    </Link>
  );
}

function Effects(props: Props & { explanation: Explanation }): ReactNode {
  const { step, saw, changed, earlier, usage } = props.explanation;
  // The files include those of the steps below it, which a filter by its own step would hide.
  const hasStepsBelow = flatten(props.node).some((node) => node !== props.node && node.step);
  const only = (!hasStepsBelow && step?.key) || null;
  return (
    <>
      <Prose label="Result" text={step?.summary} />
      <FactList label="What it changed" items={changed}>
        {(file) => (
          <OwnPlanLink {...props} to={{ tab: 'changes', step: only, file, filter: null }}>
            <code className="text-xs">{file}</code>
          </OwnPlanLink>
        )}
      </FactList>
      <FactList label="What it saw" items={saw}>
        {({ kind, detail }) => (
          <span className="flex gap-2 text-xs">
            <span className="w-16 shrink-0 text-muted">{sentenceCase(kind)}</span>
            <code className="line-clamp-2">{detail}</code>
          </span>
        )}
      </FactList>
      <FactList label="Replaces" items={earlier}>
        {({ chosen_option }) => <s className="line-clamp-3 text-muted">{chosen_option}</s>}
      </FactList>
      {step && step.runs > 0 && (
        <p className="text-muted text-xs">
          Ran {step.runs === 1 ? 'once' : `${step.runs} times`}, {cost(usage)}.{' '}
          <OwnPlanLink {...props} to={{ tab: 'activity', step: step.key, show: null }}>
            See its activity
          </OwnPlanLink>
        </p>
      )}
    </>
  );
}

export function DecisionFacts(props: Props): ReactNode {
  const { node, browser } = props;
  const { decision, step, parent } = node;
  const isFromPerson = isMessageDecision(decision) || isHandEdit(decision.work);
  const message = node.plan.messages.find(({ key }) => key === decision.key);
  const query = useQuery(
    useApi().decisions.explain.queryOptions({ input: { decision: decision.decision_id } }),
  );
  return (
    <>
      {step?.error && (
        <Notice tone="bad" icon={TriangleAlert}>
          <p className="whitespace-pre-wrap">{wordError(step.error)}</p>
        </Notice>
      )}
      {step?.incomplete && (
        <Notice tone="bad" icon={TriangleAlert}>
          <p className="whitespace-pre-wrap">Not done: {step.incomplete}</p>
        </Notice>
      )}
      {!(isFromPerson && decision.rationale === decision.chosen_option) && (
        <Prose label={isFromPerson ? 'In full' : 'Why'} text={decision.rationale} />
      )}
      <AttachedFiles plan={decision.plan_id} files={message?.attachments ?? []} />
      {decision.correction_reason !== decision.rationale && (
        <Prose label="Correction" text={decision.correction_reason} />
      )}
      <Prose label="Earlier work" text={step?.reuse && RUNG_LOOKS[step.reuse].meaning} />
      {!decision.is_correction && <Prose label="Note" text={step?.note} />}
      {decision.work && <WorkFacts work={decision.work} />}
      {step?.child_plan_id && (
        <Link href={`/plans/${step.child_plan_id}`} className="link block text-sm">
          Go to the child plan
        </Link>
      )}
      <Loaded query={query}>
        {(explanation) => <Effects {...props} explanation={explanation} />}
      </Loaded>
      <DecisionList
        label="Depends on"
        nodes={[...node.needs, ...(parent ? [parent] : [])]}
        onSelect={browser.select}
      />
      <DecisionList
        label="Depended on by"
        nodes={[...node.neededBy, ...node.children]}
        onSelect={browser.select}
      />
      <Prose label="The actor's reasoning" text={decision.actor_reasoning} />
      <p className="wrap-anywhere font-mono text-muted text-xs">{decision.key}</p>
    </>
  );
}
