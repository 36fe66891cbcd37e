import { count, isResumable, MAX_VARIANTS, takesTasks } from '@coppice/core';
import { Plus, X } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useRef } from 'react';
import { useApi } from '@/api/client';
import { useDraft } from '@/api/drafts';
import { useRequest } from '@/api/request';
import { titleOf } from '@/features/decisions/decision-look';
import { type DecisionNode, flatten } from '@/features/decisions/decision-tree';
import { useDefinitions } from '@/features/definitions/definition-queries';
import { variantsHref } from '@/features/plan/place';
import { Button, IconButton } from '@/ui/button';
import { FormDialog } from '@/ui/dialog';
import { Checkbox, FieldNote, TextField } from '@/ui/field';
import { useGroup } from './group';
import type { Trying } from './trying';

const KINDS = {
  choose: { label: 'Option', add: 'Another option', placeholder: 'What to choose instead' },
  guidance: {
    label: 'Guidance',
    add: 'Guidance',
    placeholder: 'What should be done instead, and why',
  },
  actors: { label: 'Actor', add: 'Another actor', placeholder: 'It does the same steps afresh' },
};
type Kind = keyof typeof KINDS;

interface Added {
  kind: Kind;
  text: string;
}

interface Draft {
  ticked: string[];
  added: Added[];
}

const BLANK: Draft = { ticked: [], added: [] };

/** A playbook's command has only its recorded options, and only a model's or an agent's step can go to another. */
function kindsFor(node: DecisionNode): Kind[] {
  const { work, origin, decision_type } = node.decision;
  if (work?.kind === 'command') return [];
  const hasActor =
    origin === 'execution' ||
    decision_type === 'invariant_enforced' ||
    flatten(node).some((it) => it.plan === node.plan && isResumable(it.decision.work));
  return hasActor ? ['choose', 'guidance', 'actors'] : ['choose', 'guidance'];
}

function AddedField(props: {
  added: Added;
  onChange: (text: string) => void;
  onRemove: () => void;
}): ReactNode {
  const { kind, text } = props.added;
  const { label, placeholder } = KINDS[kind];
  const actors = useDefinitions('actor').data?.filter((actor) => takesTasks(actor));
  return (
    <div className="grid grid-cols-[minmax(0,1fr)_auto] items-start gap-1">
      <TextField
        label={label}
        placeholder={placeholder}
        multiline={kind === 'guidance'}
        suggestions={kind === 'actors' ? actors?.map(({ name }) => name) : undefined}
        value={text}
        onChange={props.onChange}
      />
      <IconButton
        label={`Remove this ${label.toLowerCase()}`}
        icon={X}
        className="mt-6"
        onClick={props.onRemove}
      />
    </div>
  );
}

export function TryDialog({ root, node, close }: Trying): ReactNode {
  const { decision } = node;
  const router = useRouter();
  const fields = useRef<HTMLDivElement>(null);
  const [draft, setDraft, forget] = useDraft(`${decision.plan_id}:try:${decision.key}`, BLANK);
  const onSuccess = async (): Promise<void> => {
    // Back then leads to the plan, and not to this dialog.
    await close();
    forget();
    router.push(variantsHref(root.plan_id));
  };
  const request = useRequest(useApi().plans.try.mutationOptions({ onSuccess }));
  const tried = (useGroup(root.plan_id).data ?? [])
    .filter(({ plan }) => plan.state !== 'cancelled')
    .flatMap(({ choices }) => choices)
    .filter((it) => it.decision.split('/').at(-1) === decision.key);

  const recorded = [...new Set(decision.alternatives_considered)].filter(
    (it) => it !== decision.chosen_option,
  );
  // A correction may have changed the options since the draft was begun.
  const ticked = recorded.filter((option) => draft.ticked.includes(option));
  const texts = (kind: Kind, first: string[] = []): string[] => {
    const added = draft.added.filter((it) => it.kind === kind).map(({ text }) => text.trim());
    return [...new Set([...first, ...added])].filter(Boolean);
  };
  const alternatives = {
    choose: texts('choose', ticked),
    guidance: texts('guidance'),
    actors: texts('actors'),
  };
  const total = Object.values(alternatives).flat().length;
  const room = MAX_VARIANTS - 1 - root.variants.length;
  const setAdded = (added: Added[]): void => setDraft({ ticked, added });
  const add = (kind: Kind): void => {
    setAdded([...draft.added, { kind, text: '' }]);
    requestAnimationFrame(() =>
      fields.current?.lastElementChild?.querySelector<HTMLElement>('input, textarea')?.focus(),
    );
  };
  const tick = (option: string, isOn: boolean): void =>
    setDraft({
      ...draft,
      ticked: isOn ? [...ticked, option] : ticked.filter((it) => it !== option),
    });

  return (
    <FormDialog
      title="Try the alternatives"
      confirm={total > 0 ? `Try ${count(total, 'variant')}` : 'Try'}
      disabled={total === 0 || total > room || request.isSuccess}
      request={request}
      onClose={close}
      onSubmit={() => request.mutate({ decision: decision.decision_id, ...alternatives })}
    >
      <div className="wrap-anywhere rounded-md border bg-canvas px-3 py-2">
        <p className="font-medium">{titleOf(decision)}</p>
        <p className="line-clamp-3 text-muted">This plan keeps: {decision.chosen_option}</p>
      </div>
      {recorded.length > 0 && (
        <fieldset className="wrap-anywhere min-w-0 space-y-2">
          <legend className="font-medium">Also considered</legend>
          {recorded.map((option) => (
            <Checkbox
              key={option}
              label={option}
              hint={
                tried.some(({ choice }) => choice === option)
                  ? 'A variant has this already.'
                  : undefined
              }
              checked={ticked.includes(option)}
              onChange={(isOn) => tick(option, isOn)}
            />
          ))}
        </fieldset>
      )}
      <div ref={fields} className="space-y-3 empty:hidden">
        {draft.added.map((added, index) => (
          <AddedField
            key={index}
            added={added}
            onChange={(text) => setAdded(draft.added.with(index, { ...added, text }))}
            onRemove={() => setAdded(draft.added.toSpliced(index, 1))}
          />
        ))}
      </div>
      <div className="flex flex-wrap gap-2 empty:hidden">
        {kindsFor(node).map((kind) => (
          <Button key={kind} icon={Plus} onClick={() => add(kind)}>
            {KINDS[kind].add}
          </Button>
        ))}
      </div>
      <FieldNote
        hint="Each becomes a variant, which shares the work that this decision does not touch and spends from the same budget. At most one of them lands."
        error={
          total > room
            ? `A plan and its variants can be ${MAX_VARIANTS} in all, so there is room for ${room} more.`
            : undefined
        }
      />
    </FormDialog>
  );
}
