import { type Check, describeFound, listSome, type Proposal } from '@coppice/core';
import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '@/ui/button';
import { Checkbox, FieldNote, Input, Textarea, TextField } from '@/ui/field';
import { Notice } from '@/ui/notice';
import type { Commands } from './commands';

function Origin({ proposal }: { proposal: Proposal }): ReactNode {
  const { found, notes } = proposal;
  return (
    <Notice tone={notes.length > 0 ? 'warn' : 'neutral'}>
      {found.length > 0 && (
        <p>Proposed from {describeFound(proposal)}. Change whatever is wrong.</p>
      )}
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
    </Notice>
  );
}

function CheckRow(props: {
  number: number;
  check: Check;
  onChange: (check: Check | undefined) => void;
}): ReactNode {
  const { number, check, onChange } = props;
  return (
    <fieldset
      aria-label={`Check ${number}`}
      className="grid min-w-0 grid-cols-[minmax(0,1fr)_auto_auto] items-center gap-2 sm:grid-cols-[9rem_minmax(0,1fr)_auto_auto]"
    >
      <Input
        aria-label="Name"
        placeholder="Name"
        value={check.name}
        onChange={({ target }) => onChange({ ...check, name: target.value })}
      />
      <Textarea
        aria-label="Command"
        placeholder="Command"
        rows={1}
        spellCheck={false}
        className="min-h-8! py-1! font-mono max-sm:order-last max-sm:col-span-full max-sm:mb-2"
        value={check.run}
        onChange={({ target }) => onChange({ ...check, run: target.value })}
      />
      <Checkbox
        label="Required"
        checked={check.required}
        onChange={(required) => onChange({ ...check, required })}
      />
      <IconButton
        label={`Remove check ${number}`}
        icon={Trash2}
        onClick={() => onChange(undefined)}
      />
    </fieldset>
  );
}

export function CommandFields(props: {
  commands: Commands;
  onChange: (commands: Commands) => void;
}): ReactNode {
  const { commands, onChange } = props;
  const { setup, checks, proposal } = commands;
  const setChecks = (changed: Check[]): void => onChange({ ...commands, checks: changed });
  const hosts = proposal?.setup === setup ? proposal.hosts : [];
  const downloads = hosts.length > 0 ? ` It downloads from ${listSome(hosts, 8)}.` : '';
  return (
    <>
      {proposal && <Origin proposal={proposal} />}
      <TextField
        label="Setup"
        hint={`Installs what the checks need, and may use the network.${downloads}`}
        optional
        multiline
        code
        value={setup}
        onChange={(text) => onChange({ ...commands, setup: text })}
      />
      <fieldset className="min-w-0 space-y-2">
        <legend className="font-medium text-sm">Checks</legend>
        {checks.map((check, at) => (
          <CheckRow
            key={at}
            number={at + 1}
            check={check}
            onChange={(changed) =>
              setChecks(changed ? checks.with(at, changed) : checks.toSpliced(at, 1))
            }
          />
        ))}
        <FieldNote hint="They run after a plan's last step. A plan cannot land while a required one fails." />
        <Button
          icon={Plus}
          onClick={() => setChecks([...checks, { name: '', run: '', required: true }])}
        >
          Add a check
        </Button>
      </fieldset>
    </>
  );
}
