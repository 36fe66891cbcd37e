import { type Action, qualify } from '@coppice/core';
import { useQuery } from '@tanstack/react-query';
import { Zap } from 'lucide-react';
import { useQueryState } from 'nuqs';
import type { ReactNode } from 'react';
import { useApi } from '@/api/client';
import { useDraftFields } from '@/api/drafts';
import { problemAt } from '@/api/refusal';
import { ButtonLink } from '@/ui/button';
import { EmptyState } from '@/ui/empty-state';
import { asText } from '@/ui/format';
import { Loaded } from '@/ui/loaded';
import { Markdown } from '@/ui/markdown';
import { Fact } from '@/ui/page';
import { ArgumentField } from './argument-field';
import { actionTitle, fillIn, type Input, inputsOf } from './inputs';
import { StartForm } from './start-form';

function initialValue(input: Input): string {
  return asText(input.default ?? (input.type === 'boolean' && input.required ? false : ''));
}

function ActionForm({ action, projects }: { action: Action; projects: string[] }): ReactNode {
  const api = useApi();
  const inputs = inputsOf(action);
  const {
    fields: args,
    edit,
    forget,
  } = useDraftFields(
    `new-plan:arguments:${action.name}`,
    Object.fromEntries(inputs.map((input) => [input.name, initialValue(input)])),
  );
  // An empty field gives no argument, unless that would bring back a default that was cleared.
  const given = Object.fromEntries(
    inputs
      .filter((it) => args[it.name] || asText(it.default))
      .map(({ name }) => [name, args[name]]),
  );
  return (
    <StartForm
      projects={projects}
      onStarted={forget}
      shownPaths={inputs.map((input) => input.name)}
      start={(options) => api.plans.use.call({ ...options, action: action.name, args: given })}
    >
      {(error) => (
        <>
          <div className="space-y-3 border-b pb-4 text-sm">
            <h2 className="wrap-anywhere font-semibold text-lg">
              {fillIn(action.short_description, action, args)}
            </h2>
            {action.long_description && (
              <Markdown>{fillIn(action.long_description, action, args)}</Markdown>
            )}
            <Fact label="Done when">
              <Markdown>{fillIn(action.definition_of_done, action, args)}</Markdown>
            </Fact>
          </div>
          {inputs.map((input) => (
            <ArgumentField
              key={input.name}
              input={input}
              value={args[input.name] ?? ''}
              error={problemAt(error, input.name)}
              onChange={(value) => edit({ [input.name]: value })}
            />
          ))}
        </>
      )}
    </StartForm>
  );
}

export function FromAction({ projects }: { projects: string[] }): ReactNode {
  const query = useQuery(useApi().actions.list.queryOptions({ input: {} }));
  const [name, setName] = useQueryState('action');
  return (
    <Loaded query={query}>
      {({ actions }) => {
        const chosen = name ? actions.find((action) => action.name === qualify(name)) : actions[0];
        if (actions.length === 0) {
          return (
            <EmptyState
              icon={Zap}
              title="No actions yet"
              action={<ButtonLink href="/actions/new">New action</ButtonLink>}
            >
              An action is a task that you can use again. For a task that you need once, describe it
              instead.
            </EmptyState>
          );
        }
        return (
          <div className="grid items-start gap-4 lg:grid-cols-[20rem_minmax(0,1fr)]">
            <fieldset className="card max-h-72 min-w-0 divide-y overflow-y-auto lg:max-h-[70dvh]">
              <legend className="sr-only">Action</legend>
              {actions.map((action) => (
                <label
                  key={action.name}
                  className="flex cursor-pointer items-start gap-2.5 px-3 py-2.5 text-sm hover:bg-canvas has-checked:bg-ok-soft"
                >
                  <input
                    type="radio"
                    name="action"
                    className="mt-1"
                    checked={action === chosen}
                    onChange={() => setName(action.name)}
                  />
                  <span className="wrap-anywhere">
                    <span className="block font-medium">{actionTitle(action)}</span>
                    <span className="text-muted text-xs">{action.name}</span>
                  </span>
                </label>
              ))}
            </fieldset>
            {chosen ? (
              <ActionForm key={chosen.name} action={chosen} projects={projects} />
            ) : (
              <EmptyState icon={Zap} title={`${name} is not available`}>
                It was archived or used up, or never existed. Pick another.
              </EmptyState>
            )}
          </div>
        );
      }}
    </Loaded>
  );
}
