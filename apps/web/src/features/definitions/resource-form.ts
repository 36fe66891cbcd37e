import { CODE_HOSTS, findResourceTraits, isRemote, RESOURCE_TYPES } from '@coppice/core';
import type { FormField, Values } from './form-field';

const optional = true;
const isRepository = ({ type }: Values): boolean => findResourceTraits(type)?.isRepository ?? false;
const isUrl = (values: Values): boolean =>
  isRepository(values) && isRemote(String(values.location ?? ''));
const opensPulls = (values: Values): boolean => isUrl(values) && values.apply === 'pull-request';

export const resources: FormField = {
  key: 'resources',
  label: 'Resources',
  hint: 'They land in this order. With several repositories or folders, each is a folder named after it.',
  type: 'list',
  item: 'resource',
  blank: { type: 'git-checkout' },
  fields: [
    { key: 'name', label: 'Resource name', type: 'text', placeholder: 'app' },
    { key: 'type', label: 'Type', type: 'choice', options: [...RESOURCE_TYPES] },
    {
      key: 'location',
      label: 'Location',
      hint: 'A path where Coppice runs, or the URL of a repository. For a database, env:NAME is a variable that holds its URL.',
      type: 'code',
      placeholder: '~/src/shop',
    },
    {
      key: 'branch',
      label: 'Branch',
      hint: 'Empty means its current or default one.',
      type: 'code',
      optional,
      when: isRepository,
    },
    {
      key: 'folder',
      label: 'Folder',
      hint: 'For a project that is part of a monorepo.',
      type: 'code',
      optional,
      when: isRepository,
    },
    {
      key: 'apply',
      label: 'Apply',
      hint: 'merge changes the resource itself, and is the default except for a URL. branch and pull-request are for git. none lands nothing.',
      type: 'choice',
      options: ['merge', 'branch', 'pull-request', 'none'],
      optional,
    },
    {
      key: 'token_env',
      label: 'Token variable',
      hint: 'The name of a stored secret, or of a variable that the workers have. No sandbox sees the token.',
      type: 'code',
      placeholder: 'GITHUB_TOKEN',
      optional,
      when: isUrl,
    },
    {
      key: 'host',
      label: 'Code host',
      hint: 'Needed if the address does not say.',
      type: 'choice',
      options: [...CODE_HOSTS],
      optional,
      when: opensPulls,
    },
    {
      key: 'watch',
      label: 'Watch',
      hint: 'What starts work unasked: ci, comments, max_rounds, and issues with a label and an actor.',
      type: 'yaml',
      placeholder: '{ci: true, comments: true, max_rounds: 3}',
      optional,
      when: opensPulls,
    },
    {
      key: 'expose_as',
      label: 'Variable for commands',
      hint: 'Commands find the address of their copy in it.',
      type: 'code',
      placeholder: 'DATABASE_URL',
      optional,
      when: ({ type }) => findResourceTraits(type)?.holds === 'database',
    },
  ],
};
