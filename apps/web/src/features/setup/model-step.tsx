import { providerOf } from '@coppice/core';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useApi } from '@/api/client';
import { useDraft } from '@/api/drafts';
import { useRequest } from '@/api/request';
import { Button } from '@/ui/button';
import { SelectField } from '@/ui/field';
import { ErrorNotice } from '@/ui/notice';
import { useToast } from '@/ui/toast';
import type { Progress } from './progress';
import { makeDefault, type Provider, ProviderForm, requireAnswer } from './provider-form';
import { StepButtons, StepForm } from './step';

const PROVIDERS: Record<Provider, string> = {
  anthropic: 'Anthropic',
  openai: 'OpenAI',
  google: 'Google',
  'openai-compatible': 'Another server, such as Ollama or OpenRouter',
};

function SavedActorForm({
  name,
  onDone,
}: {
  name: string;
  onDone: (said: string) => void;
}): ReactNode {
  const api = useApi();
  const request = useRequest({
    async mutationFn() {
      const said = await requireAnswer(api, { name });
      await makeDefault(api, name);
      return said;
    },
    onSuccess: onDone,
  });
  return (
    <StepForm onSubmit={() => request.mutate()}>
      <ErrorNotice error={request.error} />
      <StepButtons>
        <Button type="submit" variant="primary" busy={request.isPending}>
          Test and use it
        </Button>
      </StepButtons>
    </StepForm>
  );
}

export function ModelStep(props: { progress: Progress; onDone: () => void }): ReactNode {
  const { actor = '', actors } = props.progress;
  const toast = useToast();
  const options = [
    ...Object.entries(PROVIDERS).map(([value, label]) => ({ value, label })),
    ...actors.map(({ name }) => ({ value: name, label: `The actor ${name}` })),
  ];
  const [chosen, choose] = useDraft('setup:provider', '');
  const source =
    [chosen, providerOf(actor), actor].find((it) => options.some(({ value }) => value === it)) ??
    'anthropic';
  const onDone = (said: string): void => {
    toast(said);
    props.onDone();
  };
  return (
    <>
      <SelectField label="Provider" value={source} options={options} onChange={choose} />
      {source in PROVIDERS ? (
        <ProviderForm key={source} provider={source as Provider} onDone={onDone} />
      ) : (
        <SavedActorForm key={source} name={source} onDone={onDone} />
      )}
      <p className="text-muted text-xs">
        To use a coding agent such as Claude Code or opencode, add it under{' '}
        <Link href="/actors" className="link underline">
          Actors
        </Link>
        , then choose it here.
      </p>
    </>
  );
}
