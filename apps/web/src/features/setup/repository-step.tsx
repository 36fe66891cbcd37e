import { amendSource, findTokenTaker, isRemote, toSource } from '@coppice/core';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useApi } from '@/api/client';
import { useDraft } from '@/api/drafts';
import { useRequest } from '@/api/request';
import { SecretValueField } from '@/features/secrets/secret-dialog';
import { Button } from '@/ui/button';
import { SelectField, TextField } from '@/ui/field';
import { ErrorNotice } from '@/ui/notice';
import { useToast } from '@/ui/toast';
import { fromProposal, useCommandDrafts } from './commands';
import type { Progress, SavedProject } from './progress';
import { nameTokenFor } from './secret-names';
import { StepButtons, StepForm } from './step';

export function RepositoryStep(props: { progress: Progress; onDone: () => void }): ReactNode {
  const { projects, project, chooseProject } = props.progress;
  const [api, queries, toast] = [useApi(), useQueryClient(), useToast()];
  const [typed, setTyped, forgetTyped] = useDraft('setup:location', '');
  const [token, setToken, forgetToken] = useDraft('setup:token', '', { isStored: false });
  const [, keepCommands] = useCommandDrafts();
  // A file manager copies a path with quotes around it.
  const location = typed.trim().replace(/^(["'])(.*)\1$/, '$2');
  const variable = /^https?:/i.test(location) ? nameTokenFor(location) : undefined;
  const secrets = useQuery(api.secrets.list.queryOptions()).data?.secrets;
  const isStored = secrets?.some(({ name }) => name === variable);

  /** Says whether the project reaches this repository in a way that takes a token. */
  const giveToken = async (known: SavedProject, token_env: string): Promise<boolean> => {
    const at = findTokenTaker(known.resources, location);
    if (at < 0) return false;
    const source = amendSource(known.source, ['resources', at, 'token_env'], token_env);
    await api.projects.update.call({ source, version: known.version });
    return true;
  };

  const add = useRequest({
    async mutationFn() {
      const isPasted = variable !== undefined && token.trim() !== '';
      if (isPasted) await api.secrets.set.call({ name: variable, value: token });
      forgetToken();
      const token_env = isPasted || isStored ? variable : undefined;
      const proposed = await api.projects.propose.call({ location, token_env });
      if (proposed.project) {
        const known = projects.find(({ name }) => name === proposed.project);
        const isGiven = isPasted && known !== undefined && (await giveToken(known, variable));
        const more = isGiven ? ' It now uses this token.' : '';
        toast(`The project ${proposed.project} has this repository already.${more}`);
        return proposed.project;
      }
      const { name } = await api.projects.create.call({ source: toSource(proposed.file) });
      keepCommands(name, fromProposal(proposed));
      return name;
    },
    async onSuccess(name) {
      await queries.invalidateQueries({ queryKey: api.projects.key() });
      chooseProject(name);
      forgetTyped();
      props.onDone();
    },
  });

  return (
    <StepForm onSubmit={() => add.mutate()}>
      {project && projects.length > 1 && (
        <SelectField
          label="Project"
          hint="The next steps are about this one. Or add another below."
          value={project.name}
          options={projects.map(({ name }) => name)}
          onChange={chooseProject}
        />
      )}
      <TextField
        label={project ? 'Path or URL of another repository' : 'Path or URL'}
        hint={
          isRemote(location)
            ? 'A plan that you approve is pushed there as a new branch.'
            : 'A path is on the machine that runs Coppice. A plan that you approve is committed to the branch that is checked out there.'
        }
        placeholder="/home/me/shop or https://github.com/acme/shop"
        code
        required
        value={typed}
        onChange={setTyped}
      />
      {variable && (
        <SecretValueField
          label="Access token"
          hint={
            isStored
              ? `A token is stored as ${variable}. Paste one only to replace it.`
              : 'To read a private repository, and to push. It is stored encrypted, and no model or command gets it.'
          }
          optional
          value={token}
          onChange={setToken}
        />
      )}
      <ErrorNotice error={add.error} />
      <StepButtons>
        <p role="status" className="mr-auto text-muted text-sm">
          {add.isPending && 'A worker is reading the repository…'}
        </p>
        {project && <Button onClick={props.onDone}>Go on with {project.name}</Button>}
        <Button type="submit" variant="primary" busy={add.isPending}>
          Add repository
        </Button>
      </StepButtons>
    </StepForm>
  );
}
