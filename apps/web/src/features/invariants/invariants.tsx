'use client';

import type { InvariantView } from '@coppice/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Lock, Pencil, Plus, ShieldCheck, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useApi } from '@/api/client';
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
  const { name, scope, owner, text } = props.invariant;
  const request = useMutation(
    useApi().invariants.remove.mutationOptions({ onSuccess: props.onClose }),
  );
  return (
    <FormDialog
      title="Remove this invariant?"
      confirm="Remove invariant"
      danger
      request={request}
      onClose={props.onClose}
      onSubmit={() => request.mutate({ name, ...(owner && { [scope]: owner }) })}
    >
      <p className="wrap-anywhere font-medium">{text}</p>
      <p>New plans will no longer have to keep it.</p>
    </FormDialog>
  );
}

function Row({ invariant }: { invariant: InvariantView }): ReactNode {
  const [isRemoving, setRemoving] = useState(false);
  const [isEditing, setEditing] = useState(false);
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
      <IconButton
        label={`Edit ${name}`}
        icon={Pencil}
        className="-my-1"
        onClick={() => setEditing(true)}
      />
      <IconButton
        label={`Remove ${name}`}
        icon={Trash2}
        className="-my-1"
        onClick={() => setRemoving(true)}
      />
      {isEditing && <InvariantDialog editing={invariant} onClose={() => setEditing(false)} />}
      {isRemoving && <RemoveInvariant invariant={invariant} onClose={() => setRemoving(false)} />}
    </li>
  );
}

export function Invariants(): ReactNode {
  const query = useQuery(useApi().invariants.list.queryOptions({ input: {} }));
  const [isAdding, setAdding] = useState(false);
  const add = (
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
                      <Row key={invariant.name} invariant={invariant} />
                    ))}
                </ul>
              </Section>
            ))
          )
        }
      </Loaded>
      {isAdding && <InvariantDialog onClose={() => setAdding(false)} />}
    </Page>
  );
}
