'use client';

import type { InvariantView } from '@coppice/core';
import { useQuery } from '@tanstack/react-query';
import { Lock, Pencil, Plus, ShieldCheck, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { IfMay, useMay } from '@/api/account';
import { useApi } from '@/api/client';
import { both, useDraft } from '@/api/drafts';
import { useRequest } from '@/api/request';
import { ReasonField } from '@/features/audit/reason-field';
import { ConfigurationFile } from '@/features/settings/configuration-file';
import { Badge } from '@/ui/badge';
import { Button, IconButton } from '@/ui/button';
import { FormDialog } from '@/ui/dialog';
import { EmptyState } from '@/ui/empty-state';
import { sentenceCase } from '@/ui/format';
import { Loaded } from '@/ui/loaded';
import { Page, Section } from '@/ui/page';
import { InvariantDialog } from './invariant-dialog';

function scopeOf({ scope, owner }: InvariantView): string {
  return owner ? `${sentenceCase(scope)} ${owner}` : 'Every plan';
}

function RemoveInvariant(props: { invariant: InvariantView; onClose: () => void }): ReactNode {
  const { name, scope, owner, text, version } = props.invariant;
  const [reason, setReason, forget] = useDraft(`remove-invariant:${scope}:${owner}:${name}`, '');
  const request = useRequest(
    useApi().invariants.remove.mutationOptions({ onSuccess: both(forget, props.onClose) }),
  );
  return (
    <FormDialog
      title="Remove this invariant?"
      confirm="Remove invariant"
      danger
      request={request}
      onClose={props.onClose}
      onSubmit={() =>
        request.mutate({ name, reason, if_version: version, ...(owner && { [scope]: owner }) })
      }
    >
      <p className="wrap-anywhere font-medium">{text}</p>
      <p>New plans will no longer have to keep it.</p>
      <ReasonField value={reason} onChange={setReason} />
    </FormDialog>
  );
}

/** Held by the page, since a row goes, with all that was typed in it, when someone else removes it. */
type Open = { verb: 'edit' | 'remove'; invariant: InvariantView };

function Row(props: { invariant: InvariantView; onOpen: (open: Open) => void }): ReactNode {
  const { invariant, onOpen } = props;
  const { name, text, check } = invariant;
  const details = [
    ['Name', name === text ? '' : name],
    ['Check', check],
    ['Protects', invariant.protected.join(', ')],
  ].filter(([, value]) => value);
  return (
    <li className="flex items-center gap-3 py-2.5 pr-2 pl-4">
      <ShieldCheck className="mt-1 self-start text-muted" />
      <div className="wrap-anywhere min-w-0 flex-1">
        <p className="whitespace-pre-wrap font-medium">{text}</p>
        {details.map(([label, value]) => (
          <p key={label} className="text-muted text-xs">
            {label}: <code>{value}</code>
          </p>
        ))}
      </div>
      {invariant.non_overridable && (
        <Badge>
          <Lock /> Not overridable
        </Badge>
      )}
      <IfMay permission={invariant.scope === 'action' ? 'define' : 'manage_invariants'}>
        <IconButton
          label={`Edit ${name}`}
          icon={Pencil}
          className="-my-1"
          onClick={() => onOpen({ verb: 'edit', invariant })}
        />
        <IconButton
          label={`Remove ${name}`}
          icon={Trash2}
          className="-my-1"
          onClick={() => onOpen({ verb: 'remove', invariant })}
        />
      </IfMay>
    </li>
  );
}

export function Invariants(): ReactNode {
  const query = useQuery(useApi().invariants.list.queryOptions({ input: {} }));
  const [isAdding, setAdding] = useState(false);
  const [open, setOpen] = useState<Open | null>(null);
  const close = (): void => setOpen(null);
  const add = useMay('define') && (
    <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
      New invariant
    </Button>
  );
  return (
    <Page
      title="Invariants"
      lead="An invariant is a rule that plans must keep. A check or protected paths enforce it."
      actions={
        <>
          <ConfigurationFile />
          {add}
        </>
      }
    >
      <Loaded query={query}>
        {({ invariants }) =>
          invariants.length === 0 ? (
            <EmptyState icon={ShieldCheck} title="No invariants yet" action={add}>
              Add a rule for every plan, or for one project or action.
            </EmptyState>
          ) : (
            [...new Set(invariants.map(scopeOf))].map((scope) => (
              <Section key={scope} title={scope}>
                <ul className="card divide-y">
                  {invariants
                    .filter((invariant) => scopeOf(invariant) === scope)
                    .map((invariant) => (
                      <Row key={invariant.name} invariant={invariant} onOpen={setOpen} />
                    ))}
                </ul>
              </Section>
            ))
          )
        }
      </Loaded>
      {open?.verb === 'edit' && <InvariantDialog editing={open.invariant} onClose={close} />}
      {open?.verb === 'remove' && <RemoveInvariant invariant={open.invariant} onClose={close} />}
      {isAdding && <InvariantDialog onClose={() => setAdding(false)} />}
    </Page>
  );
}
