import { lowerRole, ROLES, type TokenView } from '@coppice/core';
import { useQuery } from '@tanstack/react-query';
import { KeyRound, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useAccount } from '@/api/account';
import { useApi } from '@/api/client';
import { both, useDraft, useDraftFields } from '@/api/drafts';
import { useRequest } from '@/api/request';
import { ReasonField } from '@/features/audit/reason-field';
import { RoleField } from '@/features/people/roles';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { FormDialog } from '@/ui/dialog';
import { SelectField, TextField } from '@/ui/field';
import { sentenceCase } from '@/ui/format';
import { Loaded } from '@/ui/loaded';
import { ShownOnce } from '@/ui/shown-once';
import { Ago } from '@/ui/time';

const LIFETIMES = [
  ...['7', '30', '90', '365'].map((value) => ({ value, label: `In ${value} days` })),
  { value: '', label: 'Never' },
];

const LIMITED_ADMIN =
  "Manages projects, actors and settings, and so can run commands with the workers' secrets. Only a token of your own that never expires can also manage people.";

function NewToken({ ci, onClose }: { ci?: boolean; onClose: () => void }): ReactNode {
  const own = useAccount().role;
  const blank = { name: '', role: ci ? 'author' : own, days: '90' };
  const { fields, bind, forget } = useDraftFields(ci ? 'ci-token' : 'token', blank);
  const { name, role, days } = fields;
  const request = useRequest(useApi().tokens.create.mutationOptions({ onSuccess: forget }));
  if (request.data) {
    return (
      <ShownOnce title="Copy the token" label="Token" secret={request.data.token} onClose={onClose}>
        It is not shown again. Put it in <code className="text-xs">COPPICE_TOKEN</code>, or send it
        as a bearer token.
      </ShownOnce>
    );
  }
  const wanted = { name, ci, expires_in_days: days ? Number(days) : undefined };
  return (
    <FormDialog
      title={ci ? 'New token for CI' : 'New token'}
      confirm="Make the token"
      request={request}
      onClose={onClose}
      onSubmit={() => request.mutate({ ...wanted, role: ci || role !== own ? role : undefined })}
    >
      <TextField
        label="Name"
        hint={ci ? 'It gets an account of this name, which outlasts yours.' : 'What it is for.'}
        placeholder={ci ? 'nightly' : 'Laptop'}
        required
        {...bind('name')}
      />
      <RoleField
        {...bind('role')}
        hint={role === 'admin' && (ci || days) ? LIMITED_ADMIN : undefined}
        roles={ROLES.filter((it) => lowerRole(it, own) === it)}
      />
      <SelectField
        label="Expires"
        options={LIFETIMES}
        hint={
          ci || days || role !== own
            ? 'It cannot make other tokens or sign-in links.'
            : 'It can do all that you can.'
        }
        {...bind('days')}
      />
    </FormDialog>
  );
}

export function NewTokenButton({ ci }: { ci?: boolean }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={Plus} onClick={() => setOpen(true)}>
        {ci ? 'Token for CI' : 'New token'}
      </Button>
      {isOpen && <NewToken ci={ci} onClose={() => setOpen(false)} />}
    </>
  );
}

function Revoke({ token, onClose }: { token: TokenView; onClose: () => void }): ReactNode {
  const [reason, setReason, forget] = useDraft(`revoke-token:${token.id}`, '');
  const request = useRequest(
    useApi().tokens.revoke.mutationOptions({ onSuccess: both(forget, onClose) }),
  );
  return (
    <FormDialog
      title={`Revoke "${token.name}"?`}
      confirm="Revoke token"
      danger
      request={request}
      onClose={onClose}
      onSubmit={() => request.mutate({ token: token.id, reason })}
    >
      <p>Whatever uses it is refused from now on.</p>
      <ReasonField value={reason} onChange={setReason} />
    </FormDialog>
  );
}

function Row({ token, showsUser }: { token: TokenView; showsUser?: boolean }): ReactNode {
  const [isRevoking, setRevoking] = useState(false);
  const { name, start, user, role, last_used_at, expires_at } = token;
  return (
    <li className="flex items-center gap-3 py-2.5 pr-2 pl-4">
      <KeyRound className="mt-1 self-start text-muted" />
      <div className="min-w-0 flex-1">
        <p className="flex items-center gap-2">
          <span className="truncate font-medium">{name}</span>
          <Badge>{sentenceCase(role)}</Badge>
        </p>
        <p className="wrap-anywhere text-muted text-xs">
          {showsUser && `${user} · `}
          <code>{start}…</code> · {last_used_at ? 'used ' : 'never used'}
          {last_used_at && <Ago at={last_used_at} />}
          {expires_at && ` · expires ${new Date(expires_at).toLocaleDateString()}`}
        </p>
      </div>
      <Button variant="ghost" aria-label={`Revoke ${name}`} onClick={() => setRevoking(true)}>
        Revoke
      </Button>
      {isRevoking && <Revoke token={token} onClose={() => setRevoking(false)} />}
    </li>
  );
}

export function TokenList({ all }: { all?: boolean }): ReactNode {
  const query = useQuery(useApi().tokens.list.queryOptions({ input: { all } }));
  return (
    <Loaded query={query}>
      {({ tokens }) =>
        tokens.length > 0 ? (
          <ul className="card divide-y">
            {tokens.map((token) => (
              <Row key={token.id} token={token} showsUser={all} />
            ))}
          </ul>
        ) : (
          <p className="card px-4 py-3 text-muted text-sm">
            No tokens yet. Make one for a script, or run{' '}
            <code className="text-xs">agents login --url {location.origin}</code>
          </p>
        )
      }
    </Loaded>
  );
}
