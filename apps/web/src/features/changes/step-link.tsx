import type { Decision } from '@coppice/core';
import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { lookOfDecision, titleOf } from '@/features/decisions/decision-look';
import { planHref, toDecision } from '@/features/plan/place';

/** All that a link needs. A diff has too many of them for each to watch the address. */
export interface StepLinks {
  plan: string;
  at: string | null;
  /** The decisions in force, by key. */
  decisions: ReadonlyMap<string, Decision>;
  open: (step: string) => void;
}

function DecisionAnchor(
  props: ComponentProps<'a'> & { decision: Decision; links: StepLinks },
): ReactNode {
  const { decision, links, children, ...rest } = props;
  return (
    <a
      href={planHref(links.plan, { ...toDecision(decision.key), at: links.at })}
      title={`Go to the decision: ${decision.chosen_option}`}
      onClick={(event) => {
        if (event.metaKey || event.ctrlKey || event.shiftKey) return;
        event.preventDefault();
        links.open(decision.key);
      }}
      {...rest}
    >
      {children}
    </a>
  );
}

const LETTER = 'w-4 shrink-0 rounded-sm bg-info-soft text-center font-medium leading-4';

/** Where several steps wrote one hunk, each has a `letter`, which its lines carry too. */
export function StepLink(props: { step: string; links: StepLinks; letter?: string }): ReactNode {
  const decision = props.links.decisions.get(props.step);
  if (!decision) return <span className="text-muted">{props.step}</span>;
  const Icon = lookOfDecision(decision).icon;
  return (
    <DecisionAnchor
      decision={decision}
      links={props.links}
      className="flex h-6 min-w-0 items-center gap-1 text-info hover:underline"
    >
      {props.letter ? (
        <span className={LETTER}>{props.letter}</span>
      ) : (
        <Icon className="size-3.5" />
      )}
      <span className="truncate">{titleOf(decision)}</span>
    </DecisionAnchor>
  );
}

/** At the end of a line. The first of a step's lines in a row is the one that Tab stops at. */
export function LineLink(props: {
  step: string;
  links: StepLinks;
  letter: string;
  /** Such as "line 3". */
  line: string;
  isFirst: boolean;
}): ReactNode {
  const decision = props.links.decisions.get(props.step);
  if (!decision) return null;
  return (
    <DecisionAnchor
      decision={decision}
      links={props.links}
      aria-label={`${props.letter}, the decision behind ${props.line}: ${titleOf(decision)}`}
      title={titleOf(decision)}
      tabIndex={props.isFirst ? undefined : -1}
      className="-outline-offset-2 flex h-5 shrink-0 select-none items-center px-2 font-sans text-info"
    >
      <span className={clsx(LETTER, 'ring-1 ring-info/30')}>{props.letter}</span>
    </DecisionAnchor>
  );
}
