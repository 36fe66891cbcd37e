'use client';

import { type DefinitionKind, type DefinitionView, PERMISSION_TO_DEFINE } from '@coppice/core';
import { useQuery } from '@tanstack/react-query';
import { CircleAlert } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useEventListener } from 'usehooks-ts';
import { useMay } from '@/api/account';
import { useApi } from '@/api/client';
import { problemsOf } from '@/api/refusal';
import { useRequest } from '@/api/request';
import { ReasonField } from '@/features/audit/reason-field';
import { RoleNotice } from '@/features/people/roles';
import { Button } from '@/ui/button';
import { asText } from '@/ui/format';
import { Loaded } from '@/ui/loaded';
import { ErrorNotice, Notice } from '@/ui/notice';
import { Page } from '@/ui/page';
import { useToast } from '@/ui/toast';
import { DefinitionVerbs } from './definition-verbs';
import { Fields } from './form-fields';
import { FORMS, hasFieldFor } from './forms';
import { definitionHref, KINDS } from './kinds';
import { asValues, readYaml, withValues } from './source';
import { SourceEditor } from './source-editor';
import { WatchProblems } from './watch-problems';

type Stored = DefinitionView<DefinitionKind>;

/** The file is the one truth: the form reads its values from it and writes them back into it. */
function Editor({ kind, stored }: { kind: DefinitionKind; stored?: Stored }): ReactNode {
  const routes = useApi()[`${kind}s`];
  const router = useRouter();
  const toast = useToast();
  const [base, setBase] = useState(stored);
  const [source, setSource] = useState(stored?.source ?? KINDS[kind].blank);
  const mayEdit = useMay(PERMISSION_TO_DEFINE[kind]);
  const [reason, setReason] = useState('');
  const [rewrites, setRewrites] = useState(0);
  const rewrite = (text: string): void => {
    setSource(text);
    setRewrites(rewrites + 1);
  };
  const isEdited = source !== (base?.source ?? KINDS[kind].blank);
  const reload = (latest: Stored): void => {
    setBase(latest);
    if (latest.source !== source) rewrite(latest.source);
  };
  const isOutdated = !!stored && !!base && stored.version > base.version;
  if (isOutdated && !isEdited) reload(stored);
  useEventListener('beforeunload', (event) => isEdited && event.preventDefault());

  const { value, error: syntaxError } = readYaml(source);
  const values = asValues(value);
  const name = asText(values.name).trim();
  const isCopy = !!base && name !== '' && base.name !== name && base.name !== `local/${name}`;
  const save = useRequest({
    mutationFn: (): Promise<Stored> =>
      base && !isCopy
        ? routes.update.call({ source, version: base.version, reason })
        : routes.create.call({ source, reason }),
    onSuccess: (saved) => {
      setReason('');
      toast(`Saved ${saved.name}.`);
      if (saved.name === base?.name) reload(saved);
      else router.push(definitionHref(kind, saved.name));
    },
  });
  const problems = problemsOf(save.error);
  const unplaced = problems.filter(({ path }) => !hasFieldFor(FORMS[kind], values, path));
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (save.error)
      form.current?.querySelector('[role=alert]')?.scrollIntoView({ block: 'center' });
  }, [save.error]);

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
          save.mutate();
        }}
      >
        {kind === 'project' && stored && <WatchProblems project={stored.name} />}
        <RoleNotice permission={PERMISSION_TO_DEFINE[kind]} />
        {base?.built_in && mayEdit && (
          <Notice tone="info">
            <p>This one is built in. Change its name to save a copy of your own.</p>
          </Notice>
        )}
        {isOutdated && !save.isPending && (
          <Notice
            tone="warn"
            action={<Button onClick={() => reload(stored)}>Discard my edits</Button>}
          >
            <p>This was changed elsewhere while you were editing it.</p>
          </Notice>
        )}
        {problems.length === 0 && <ErrorNotice error={save.error} />}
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
          <fieldset
            key={rewrites}
            disabled={!!syntaxError || !mayEdit}
            className="min-w-0 space-y-4"
          >
            <Fields
              fields={FORMS[kind]}
              values={values}
              problems={problems}
              onChange={(changes) => setSource(withValues(source, changes))}
            />
          </fieldset>
          <div className="min-w-0 lg:sticky lg:top-6">
            <SourceEditor
              source={source}
              fileName={`${name.split('/').at(-1) || kind}.yaml`}
              problems={problems}
              onChange={mayEdit ? rewrite : undefined}
            />
          </div>
        </div>
        <div
          hidden={!mayEdit}
          className="sticky bottom-0 flex items-center justify-end gap-3 border-t bg-surface py-3"
        >
          {isEdited && (
            <span className="whitespace-nowrap text-muted text-sm max-sm:hidden">
              Not saved yet
            </span>
          )}
          {isEdited && base && (
            <ReasonField className="max-w-72" value={reason} onChange={setReason} />
          )}
          <Button
            type="submit"
            variant="primary"
            busy={save.isPending}
            disabled={!!base && (!isEdited || (base.built_in && !isCopy))}
          >
            {isCopy ? `Save as a new ${kind}` : `${base ? 'Save' : 'Create'} ${kind}`}
          </Button>
        </div>
      </form>
    </Page>
  );
}

export function NewDefinition({ kind }: { kind: DefinitionKind }): ReactNode {
  return <Editor kind={kind} />;
}

export function StoredDefinition({
  kind,
  name,
}: {
  kind: DefinitionKind;
  name: string;
}): ReactNode {
  const { get } = useApi()[`${kind}s`];
  const query = useQuery({
    queryKey: get.queryKey({ input: { name } }) as readonly unknown[],
    queryFn: (): Promise<Stored> => get.call({ name }),
  });
  return <Loaded query={query}>{(stored) => <Editor kind={kind} stored={stored} />}</Loaded>;
}
