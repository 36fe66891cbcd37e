import {
  type ApiInputs,
  findFreeName,
  type ModelActor,
  PROVIDER_KEY_VARIABLES,
  qualify,
  toNameStem,
  toSource,
} from '@coppice/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { type Api, useApi } from '@/api/client';
import { useDraft } from '@/api/drafts';
import { decodeRefusal } from '@/api/refusal';
import { useRequest } from '@/api/request';
import { SecretValueField } from '@/features/secrets/secret-dialog';
import { useStatus } from '@/features/workers/presence';
import { Button } from '@/ui/button';
import { SelectField, TextField } from '@/ui/field';
import { ErrorNotice } from '@/ui/notice';
import { nameKeyFor } from './secret-names';
import { StepButtons, StepForm } from './step';

export type Provider = ModelActor['provider'];
type Connection = Pick<ModelActor, 'provider' | 'base_url' | 'api_key_env'>;

/** Returns what the worker said of the model's answer. */
export async function requireAnswer(api: Api, actor: ApiInputs['actors']['test']): Promise<string> {
  const { ok, message, error } = await api.actors.test.call(actor);
  if (ok) return message;
  // As a refusal, it is shown with the buttons for its next actions.
  throw decodeRefusal({ error }, { status: 409 }) ?? new Error(message);
}

export async function makeDefault(api: Api, name: string): Promise<void> {
  await api.settings.set.call({ key: 'actor.default', value: name });
}

/** A hosted provider's models are actors already. Another server's needs a file, and one is enough. */
async function obtainActor(api: Api, connection: Connection, model: string): Promise<string> {
  if (connection.provider !== 'openai-compatible') return `${connection.provider}/${model}`;
  const fields = { kind: 'model', ...connection, model };
  const { actors } = await api.actors.list.call({ archived: true });
  const same = actors.find(
    (actor: Record<string, unknown>) =>
      actor.state === 'available' && Object.entries(fields).every(([key, it]) => actor[key] === it),
  );
  if (same) return same.name;
  const name = findFreeName(toNameStem(model, 'model'), (it) =>
    actors.some((actor) => actor.name === qualify(it)),
  );
  return (await api.actors.create.call({ source: toSource({ name, ...fields }) })).name;
}

interface Typed {
  address: string;
  model: string;
  /** What the provider has listed. Empty if it could not, and a name is to be typed. */
  models: string[] | null;
}
const BLANK: Typed = { address: '', model: '', models: null };

function hintForKey(variable: string | undefined, has: 'stored' | 'set' | undefined): string {
  if (has === 'stored') return `A key is stored as ${variable}. Paste one only to replace it.`;
  if (has === 'set')
    return `The workers have ${variable} already, and it comes before a stored key.`;
  return 'It is stored encrypted, under Secrets. Nobody can read it back.';
}

export function ProviderForm(props: {
  provider: Provider;
  onDone: (said: string) => void;
}): ReactNode {
  const { provider } = props;
  const api = useApi();
  const [typed, setTyped] = useDraft(`setup:model:${provider}`, BLANK);
  const [key, setKey, forgetKey] = useDraft(`setup:key:${provider}`, '', { isStored: false });
  const { model, models } = typed;
  const address = typed.address.trim().replace(/\/(chat\/completions)?\/*$/, '');

  const isHosted = provider !== 'openai-compatible';
  const variable = isHosted ? PROVIDER_KEY_VARIABLES[provider] : nameKeyFor(address);
  const secrets = useQuery(api.secrets.list.queryOptions()).data?.secrets;
  const isSet = useStatus().data?.workers.some(({ providers }) => providers.includes(provider));
  const isStored = secrets?.some(({ name }) => name === variable);
  const has = isStored ? 'stored' : isSet ? 'set' : undefined;

  /** Stores the key, if one has been pasted. */
  const connect = async (): Promise<Connection> => {
    if (!isHosted && !(variable && /^https?:/i.test(address)))
      throw new Error('The base URL must start with http:// or https://.');
    const isPasted = key.trim() !== '';
    if (variable && isPasted) await api.secrets.set.call({ name: variable, value: key });
    forgetKey();
    if (isHosted) return { provider };
    return { provider, base_url: address, api_key_env: isPasted || has ? variable : undefined };
  };
  const list = useRequest({
    mutationFn: async () => (await api.actors.models.call(await connect())).models,
    onSuccess: (listed) => setTyped({ ...typed, models: listed }),
  });
  const use = useRequest({
    async mutationFn() {
      const connection = await connect();
      const said = await requireAnswer(api, { ...connection, model: model.trim() });
      await makeDefault(api, await obtainActor(api, connection, model.trim()));
      return said;
    },
    onSuccess: props.onDone,
  });
  const askForList = (): void => {
    use.reset();
    list.mutate();
  };
  const test = (): void => {
    list.reset();
    use.mutate();
  };
  const setModel = (name: string): void => setTyped({ ...typed, model: name });
  const hasModel = models?.length ? models.includes(model) : model.trim() !== '';

  return (
    <StepForm onSubmit={models ? test : askForList}>
      <fieldset disabled={list.isPending || use.isPending} className="min-w-0 space-y-4">
        {!isHosted && (
          <TextField
            label="Base URL"
            hint="Of a server that speaks OpenAI's chat completions, as the worker reaches it."
            placeholder="http://127.0.0.1:11434/v1"
            code
            required
            value={typed.address}
            onChange={(text) => setTyped({ ...typed, address: text, models: null })}
          />
        )}
        <SecretValueField
          label="API key"
          hint={hintForKey(variable, has)}
          optional={!isHosted || has !== undefined}
          value={key}
          onChange={setKey}
        />
        {models?.length === 0 && (
          <TextField
            label="Model"
            hint="Its name, as the provider writes it."
            code
            required
            // Not when it comes back with a draft.
            autoFocus={!list.isIdle}
            value={model}
            onChange={setModel}
          />
        )}
        {!!models?.length && (
          <SelectField
            label="Model"
            hint="It must be able to call tools. The test makes one small call."
            value={hasModel ? model : ''}
            options={[{ value: '', label: 'Choose one' }, ...models]}
            onChange={setModel}
          />
        )}
      </fieldset>
      <ErrorNotice error={list.error ?? use.error} />
      <StepButtons>
        {list.error && !models && (
          <Button variant="ghost" onClick={() => setTyped({ ...typed, models: [] })}>
            Type a model's name
          </Button>
        )}
        {models && (
          <Button busy={list.isPending} onClick={askForList}>
            List again
          </Button>
        )}
        <Button
          type="submit"
          variant="primary"
          disabled={!!models && !hasModel}
          busy={models ? use.isPending : list.isPending}
        >
          {models ? 'Test and use it' : 'List the models'}
        </Button>
      </StepButtons>
    </StepForm>
  );
}
