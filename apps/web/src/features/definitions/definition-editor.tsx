import { type DefinitionKind, findNameProblem, PERMISSION_TO_DEFINE, qualify } from '@coppice/core';
import { Archive, CircleAlert, Copy } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useMay } from '@/api/account';
import { useApi } from '@/api/client';
import { nextActionsOf, problemsOf } from '@/api/refusal';
import { useRequest } from '@/api/request';
import { ReasonField } from '@/features/audit/reason-field';
import { RoleNotice } from '@/features/people/roles';
import { Button } from '@/ui/button';
import { asText } from '@/ui/format';
import { NextPages } from '@/ui/next-pages';
import { ErrorNotice, Notice } from '@/ui/notice';
import { Page } from '@/ui/page';
import { useToast } from '@/ui/toast';
import { ConfirmRename } from './definition-dialogs';
import { type Stored, startDraft, useDefinitionDraft } from './definition-draft';
import { DefinitionMerge } from './definition-merge';
import { DefinitionVerbs } from './definition-verbs';
import { Fields } from './form-fields';
import { FORMS, hasFieldFor } from './forms';
import { definitionHref, KINDS } from './kinds';
import { asValues, readYaml } from './source';
import { SourceEditor } from './source-editor';
import { WatchProblems } from './watch-problems';

type Saving = 'create' | 'update' | 'rename' | 'copy';

const SAVE_LABELS: Record<Saving, (kind: DefinitionKind) => string> = {
  create: (kind) => `Create ${kind}`,
  update: (kind) => `Save ${kind}`,
  rename: () => 'Rename and save…',
  copy: () => 'Save as a copy',
};

function chooseSaving(stored: Stored | undefined, name: string): Saving {
  if (!stored) return 'create';
  if (name === '' || stored.name === name || stored.name === qualify(name)) return 'update';
  return stored.built_in ? 'copy' : 'rename';
}

/** The file is the one truth: the form reads its values from it and writes them back into it. */
export function DefinitionEditor(props: { kind: DefinitionKind; stored?: Stored }): ReactNode {
  const { kind, stored } = props;
  const routes = useApi()[`${kind}s`];
  const router = useRouter();
  const toast = useToast();
  const mayEdit = useMay(PERMISSION_TO_DEFINE[kind]);
  const { draft, source, isEdited, change, discard } = useDefinitionDraft(kind, stored);
  const { base, reason } = draft;
  const { value, error: syntaxError } = readYaml(source);
  const values = draft.values ?? asValues(value);
  const name = asText(values.name).trim();
  const saving = chooseSaving(stored, name);
  const [isRenaming, setRenaming] = useState(false);

  const save = useRequest({
    mutationFn(how: Saving): Promise<Stored> {
      const update = { source, reason, version: base.version };
      if (how === 'update') return routes.update.call(update);
      if (how === 'rename' && stored)
        return routes.rename.call({ ...update, name: stored.name, to: name });
      return routes.create.call({ source, reason, copy_of: stored?.name });
    },
    onSuccess(saved, how) {
      discard(saved);
      toast(`Saved ${saved.name}.`);
      if (how === 'rename') router.replace(definitionHref(kind, saved.name));
      else if (how !== 'update') router.push(definitionHref(kind, saved.name));
    },
    onSettled: () => setRenaming(false),
  });
  const isOutdated = !!stored && isEdited && stored.version > base.version && !save.isPending;
  const problems = problemsOf(save.error);
  const unplaced = problems.filter(({ path }) => !hasFieldFor(FORMS[kind], values, path));
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (save.error)
      form.current?.querySelector('[role=alert]')?.scrollIntoView({ block: 'center' });
  }, [save.error]);
  const nameProblem = saving === 'rename' ? findNameProblem(name) : undefined;
  const isStuck =
    !!stored &&
    (!!nameProblem || !isEdited || isOutdated || (stored.built_in && saving !== 'copy'));
  const startOver = (): void => {
    discard();
    save.reset();
  };

  return (
    <Page
      wide
      title={stored?.name ?? `New ${kind}`}
      lead={KINDS[kind].lead}
      actions={stored && <DefinitionVerbs kind={kind} stored={stored} isEdited={isEdited} />}
    >
      <form
        ref={form}
        className="space-y-4"
        onSubmit={(event) => {
          event.preventDefault();
          // Ctrl+Enter submits a form whose button is disabled.
          if (isStuck) return;
          if (saving === 'rename') setRenaming(true);
          else save.mutate(saving);
        }}
      >
        {kind === 'project' && stored && <WatchProblems project={stored.name} />}
        <RoleNotice permission={PERMISSION_TO_DEFINE[kind]} />
        {stored?.state === 'archived' && (
          <Notice tone="neutral" icon={Archive}>
            <p>This {kind} is archived, so it starts no new plans.</p>
          </Notice>
        )}
        {stored?.built_in && mayEdit && (
          <Notice tone="info">
            <p>This one is built in. Change its name to save a copy of your own.</p>
          </Notice>
        )}
        {isOutdated && (
          <DefinitionMerge
            key={stored.version}
            base={base.source}
            mine={source}
            theirs={stored.source}
            onDiscard={startOver}
            onMerge={(text) => {
              change({ text, values: undefined, base: startDraft(kind, stored).base });
              save.reset();
            }}
          />
        )}
        {problems.length === 0 && !isOutdated && <ErrorNotice error={save.error} />}
        {(syntaxError || unplaced.length > 0) && (
          <Notice tone="bad" icon={CircleAlert} role="alert">
            {syntaxError && <p>The YAML cannot be read: {syntaxError}.</p>}
            {!syntaxError &&
              unplaced.map(({ line, message }) => (
                <p key={`${line} ${message}`}>{line ? `Line ${line}: ${message}` : message}</p>
              ))}
          </Notice>
        )}
        <div className="grid items-start gap-6 lg:grid-cols-2">
          <fieldset disabled={!!syntaxError || !mayEdit} className="min-w-0 space-y-4">
            <Fields
              fields={FORMS[kind]}
              values={values}
              problems={nameProblem ? [{ path: 'name', message: nameProblem }] : problems}
              onChange={(changes) => change({ values: { ...values, ...changes } })}
            />
          </fieldset>
          <div className="min-w-0 lg:sticky lg:top-6">
            <SourceEditor
              source={source}
              fileName={`${name.split('/').at(-1) || kind}.yaml`}
              problems={problems}
              onChange={mayEdit ? (text) => change({ text, values: undefined }) : undefined}
            />
          </div>
        </div>
        <div
          hidden={!mayEdit}
          className="sticky bottom-0 flex flex-wrap items-center justify-end gap-x-3 gap-y-2 border-t bg-surface py-3"
        >
          {problems.length > 0 && <NextPages next={nextActionsOf(save.error)} />}
          {isEdited && (
            <>
              <span className="whitespace-nowrap text-muted text-sm max-sm:hidden">
                {isOutdated ? 'Merge first, then save' : 'Not saved yet'}
              </span>
              {stored && (
                <ReasonField
                  className="sm:max-w-72"
                  value={reason}
                  onChange={(typed) => change({ reason: typed })}
                />
              )}
              <Button variant="ghost" onClick={startOver}>
                Discard
              </Button>
            </>
          )}
          {saving === 'rename' && (
            <Button icon={Copy} disabled={save.isPending} onClick={() => save.mutate('copy')}>
              {SAVE_LABELS.copy(kind)}
            </Button>
          )}
          <Button type="submit" variant="primary" busy={save.isPending} disabled={isStuck}>
            {SAVE_LABELS[saving](kind)}
          </Button>
        </div>
      </form>
      {isRenaming && stored && (
        <ConfirmRename
          kind={kind}
          name={stored.name}
          request={{ isPending: save.isPending, error: null }}
          onSubmit={() => save.mutate('rename')}
          onClose={() => setRenaming(false)}
        >
          <p className="wrap-anywhere">
            It becomes <strong>{qualify(name)}</strong>, and your other edits are saved too.
          </p>
        </ConfirmRename>
      )}
    </Page>
  );
}
