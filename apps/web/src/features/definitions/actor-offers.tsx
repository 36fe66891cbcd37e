import {
  type AgentOffer,
  agentOffers,
  type HostedProvider,
  providerOf,
  providerOffers,
  takesTasks,
  toSource,
} from '@coppice/core';
import { useQuery } from '@tanstack/react-query';
import { Bot, KeyRound, type LucideIcon } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useMay } from '@/api/account';
import { useApi } from '@/api/client';
import { useRequest } from '@/api/request';
import { useStatus } from '@/features/workers/presence';
import { Badge } from '@/ui/badge';
import { Button, ButtonLink } from '@/ui/button';
import { asText } from '@/ui/format';
import { ErrorNotice } from '@/ui/notice';
import { Section } from '@/ui/page';
import { useToast } from '@/ui/toast';
import { useDefinitions } from './definition-queries';
import { definitionHref } from './kinds';
import { ModelChooser } from './model-field';

function Offer(props: {
  icon: LucideIcon;
  title: string;
  text: ReactNode;
  error?: Error | null;
  children: ReactNode;
}): ReactNode {
  return (
    <li className="space-y-2 px-4 py-2.5">
      <div className="flex items-center gap-3">
        <props.icon className="mt-0.75 self-start text-muted" />
        <div className="wrap-anywhere min-w-0 flex-1">
          <p className="font-medium">{props.title}</p>
          <p className="text-muted text-xs">{props.text}</p>
        </div>
        {props.children}
      </div>
      <ErrorNotice error={props.error ?? null} />
    </li>
  );
}

function AgentRow({ offer }: { offer: AgentOffer }): ReactNode {
  const { title, actor, install, caution = '', needsModel } = offer;
  const router = useRouter();
  const toast = useToast();
  const add = useRequest(
    useApi().actors.create.mutationOptions({
      onSuccess: ({ name }) => {
        const next = needsModel ? 'Choose its model, and test' : 'Test';
        toast(`Added ${name}. ${next} its connection before you use it.`);
        router.push(definitionHref('actor', name));
      },
    }),
  );
  if (install) {
    const text = (
      <>
        It needs its adapter: <code>{install}</code>
      </>
    );
    return (
      <Offer icon={Bot} title={title} text={text}>
        <Badge tone="warn">No adapter</Badge>
      </Offer>
    );
  }
  const reach = Array.isArray(actor.network) ? actor.network.join(', ') : 'the whole network';
  const text = `In the sandbox it can reach ${reach}, and is given whichever of these the worker has: ${[...actor.env, ...(actor.mounts ?? [])].join(', ')}. ${caution}`;
  return (
    <Offer icon={Bot} title={title} text={text} error={add.error}>
      <Button
        aria-label={`Add ${title}`}
        busy={add.isPending}
        onClick={() => add.mutate({ source: toSource(actor) })}
      >
        Add
      </Button>
    </Offer>
  );
}

function ProviderRow(props: { provider: HostedProvider; variable: string }): ReactNode {
  const { provider, variable } = props;
  const { settings } = useApi();
  const key = 'actor.default';
  const current = useQuery(settings.get.queryOptions({ input: { key } }));
  const choose = useRequest(settings.set.mutationOptions({ onSuccess: () => current.refetch() }));
  const name = asText(current.data?.value);
  const model = providerOf(name) === provider ? name.slice(provider.length + 1) : '';
  const text = `${variable} is set, so each of its models is an actor already, as ${provider}/MODEL.`;
  return (
    <Offer icon={KeyRound} title={model ? name : provider} text={text} error={choose.error}>
      {model && <Badge tone="ok">Default</Badge>}
      <div className="max-w-1/2">
        <ModelChooser
          source={{ provider }}
          label={`Default model of ${provider}`}
          value={model}
          onChange={(chosen) => choose.mutate({ key, value: `${provider}/${chosen}` })}
        />
      </div>
    </Offer>
  );
}

function NothingFound(): ReactNode {
  return (
    <Section title="Connect a model or an agent">
      <ul className="card">
        <Offer
          icon={Bot}
          title="No coding agent or API key was found"
          text="Paste a provider's key, or give the address of a local model. opencode, Claude Code, Codex and Gemini CLI show here once a worker has them."
        >
          <ButtonLink href="/setup?step=model">Connect a model</ButtonLink>
        </Offer>
      </ul>
    </Section>
  );
}

/** The coding agents and the providers' keys that the workers have. */
export function ActorOffers({ orElse = <NothingFound /> }: { orElse?: ReactNode }): ReactNode {
  const workers = useStatus().data?.workers;
  const actors = useDefinitions('actor').data;
  if (!useMay('manage_actors') || !workers?.length || !actors) return null;
  const agents = agentOffers(workers).filter(
    ({ actor }) => !actors.some(({ name }) => name === actor.name),
  );
  const providers = providerOffers(workers);
  if (agents.length + providers.length === 0) return actors.some(takesTasks) ? null : orElse;
  return (
    <Section title="Found on your workers">
      <ul className="card divide-y">
        {agents.map((offer) => (
          <AgentRow key={offer.id} offer={offer} />
        ))}
        {providers.map((offer) => (
          <ProviderRow key={offer.provider} {...offer} />
        ))}
      </ul>
    </Section>
  );
}
