import { z } from 'zod';
import { asWord, flag, number, oneOf, text, uniqueBy, variableName } from './fields';
import { reference } from './names';
import { CODE_HOSTS, codeHostOf, isRemote, remoteKey } from './remote';
import { checks } from './safeguards';

export const RESOURCE_TYPES = ['git-checkout', 'fs-directory', 'postgres'] as const;
export type ResourceType = (typeof RESOURCE_TYPES)[number];

/** What a file may say: `fs-mount` is another name for `fs-directory`. */
const TYPE_NAMES = [...RESOURCE_TYPES, 'fs-mount'] as const;

export const APPLY_MODES = ['merge', 'branch', 'pull-request', 'none'] as const;

const MAX_RESOURCES = 20;

const folder = text.pipe(
  z
    .string()
    .overwrite((path) => path.replace(/^(\.\/)+|(?<!\/)\/+$/g, ''))
    .refine(
      (path) => path.split('/').every((part) => !['', '.', '..', '.git'].includes(part)),
      'must be a folder inside the repository, such as services/api',
    ),
);

const watch = z.strictObject({
  ci: flag.default(true),
  comments: flag.default(true),
  max_rounds: number(z.int().min(0).max(100)).default(3),
  issues: z
    .strictObject({
      label: text.pipe(z.string().regex(/^[^,]+$/, 'must be one label, with no comma')),
      actor: reference.optional(),
    })
    .optional(),
});
export type Watch = z.infer<typeof watch>;

const resourceFields = z.strictObject({
  name: text.pipe(
    z
      .string()
      .max(100)
      .regex(
        /^[\p{L}\p{N}_][\p{L}\p{N}_.-]*$/u,
        'names a folder, so it may have only letters, digits, "_", "." and "-"',
      ),
  ),
  type: oneOf(TYPE_NAMES),
  location: text,
  branch: text.optional(),
  folder: folder.optional(),
  submodules: flag.optional(),
  apply: oneOf(APPLY_MODES).default('merge'),
  token_env: variableName.optional(),
  host: oneOf(CODE_HOSTS).optional(),
  api_url: z.url({ protocol: /^https?$/, error: 'must be an http or https URL' }).optional(),
  watch: watch.optional(),
  expose_as: variableName.optional(),
  setup: text.optional(),
  checks: checks.default([]),
});
export type Resource = z.infer<typeof resourceFields> & {
  /** In no file. In a round that resolves conflicts, the branch that is merged into its own. */
  merging?: string;
};

export function typeOf({ type }: Pick<Resource, 'type'>): ResourceType {
  return type === 'fs-mount' ? 'fs-directory' : type;
}

/** The variable that a location of the form `env:NAME` stands for. */
export function locationVariable({ location }: Pick<Resource, 'location'>): string | undefined {
  return /^env:\s*([A-Za-z_]\w*)$/.exec(location)?.[1];
}

/** The variable in which commands get the address of a database's copy. */
export function exposedAs(resource: Resource): string {
  return resource.expose_as ?? 'DATABASE_URL';
}

type Fault = [field: keyof Resource, message: string];

function gitFault(resource: Resource): Fault | undefined {
  const { location, apply, token_env } = resource;
  if (resource.watch && apply !== 'pull-request') return ['watch', 'needs "apply: pull-request"'];
  if (!isRemote(location)) {
    if (token_env) return ['token_env', 'is for a location that is a URL'];
    if (apply !== 'pull-request') return undefined;
    return ['apply', 'pull-request needs the URL of the repository as its location'];
  }
  const key = remoteKey(location);
  if (!key) return ['location', 'must be a path, or an https, http, ssh, git or file URL'];
  // A token is often pasted as the user name, where no short name would be that long.
  if (/^\w+:\/\/([^/@]*:[^/@]*|[^/@]{30,})@/.test(location)) {
    return ['location', 'must hold no password or token. Name its variable in token_env'];
  }
  if (apply !== 'pull-request') return undefined;
  if (!token_env) return ['apply', 'pull-request needs token_env, the variable that holds a token'];
  if (!codeHostOf(resource))
    return ['apply', 'pull-request needs "host: github" or "host: gitlab"'];
  return undefined;
}

function directoryFault({ location }: Resource): Fault | undefined {
  return isRemote(location) ? ['location', 'must be the path of a folder'] : undefined;
}

function databaseFault(resource: Resource): Fault | undefined {
  const { location } = resource;
  if (locationVariable(resource)) return undefined;
  if (!/^postgres(ql)?:\/\//.test(location)) {
    return ['location', 'must be a postgresql:// URL, or env:NAME for a variable that holds one'];
  }
  return /^\w+:\/\/[^/@]*:.*@|[?&]password=/.test(location)
    ? ['location', 'must hold no password. Put the URL in a variable, and write env:NAME']
    : undefined;
}

export interface ResourceTraits {
  noun: string;
  /** A sandbox has files on disk, and reaches a copy of a database by its address. */
  holds: 'files' | 'database';
  /** It has branches, and may be named by the URL of a remote. */
  isRepository: boolean;
  /** The smallest part of it that two children can change side by side. */
  mergesBy: 'line' | 'file' | 'nothing';
  /** The fields that it has beyond those of every resource. */
  keys: (keyof Resource)[];
  modes: readonly string[];
  fault(resource: Resource): Fault | undefined;
  /** What Apply does to it, to follow "Approving". */
  describeLanding(target: Pick<Resource, 'name' | 'apply' | 'branch'>): string;
}

const TYPES: Record<ResourceType, ResourceTraits> = {
  'git-checkout': {
    noun: 'repository',
    holds: 'files',
    isRepository: true,
    mergesBy: 'line',
    keys: ['branch', 'folder', 'submodules', 'token_env', 'host', 'api_url', 'watch'],
    modes: APPLY_MODES,
    fault: gitFault,
    describeLanding({ name, apply, branch }) {
      const base = branch || 'the default branch';
      if (apply === 'pull-request') return `opens a pull request against ${base} of ${name}`;
      return apply === 'branch' ? `makes a new branch in ${name}` : `commits to ${base} of ${name}`;
    },
  },
  'fs-directory': {
    noun: 'folder',
    holds: 'files',
    isRepository: false,
    mergesBy: 'file',
    keys: [],
    modes: ['merge', 'none'],
    fault: directoryFault,
    describeLanding: ({ name }) => `writes to the folder ${name}`,
  },
  postgres: {
    noun: 'PostgreSQL database',
    holds: 'database',
    isRepository: false,
    mergesBy: 'nothing',
    keys: ['expose_as'],
    modes: ['merge', 'none'],
    fault: databaseFault,
    describeLanding: ({ name }) => `runs the SQL on the database ${name}`,
  },
};

export function resourceTraits(resource: Pick<Resource, 'type'>): ResourceTraits {
  return TYPES[typeOf(resource)];
}

/** For a type that has not been validated, as in a form that is half filled in. */
export function findResourceTraits(type: unknown): ResourceTraits | undefined {
  const known = TYPE_NAMES.find((candidate) => candidate === type);
  return known && resourceTraits({ type: known });
}

export function isDatabase(resource: Pick<Resource, 'type'>): boolean {
  return resourceTraits(resource).holds === 'database';
}

export function isRepository(resource: Pick<Resource, 'type'>): boolean {
  return resourceTraits(resource).isRepository;
}

function faultOf(resource: Resource): Fault | undefined {
  const { keys, modes, fault } = resourceTraits(resource);
  const foreign = Object.values(TYPES)
    .flatMap((other) => other.keys)
    .find((key) => resource[key] !== undefined && !keys.includes(key));
  if (foreign) return [foreign, `has no meaning for a ${resource.type} resource`];
  if (!modes.includes(resource.apply)) {
    return ['apply', `must be ${modes.join(' or ')} for a ${resource.type} resource`];
  }
  return fault(resource);
}

/** Nothing is pushed to a remote's own branch unless the file says so. */
function withDefaultMode(value: unknown): unknown {
  const parsed = z.looseObject({ type: z.unknown(), location: z.string() }).safeParse(value);
  if (!parsed.success) return value;
  const { type, location, apply } = parsed.data;
  const isUrl = findResourceTraits(asWord(type))?.isRepository && isRemote(location.trim());
  return isUrl ? { ...parsed.data, apply: apply ?? 'branch' } : value;
}

const resourceSchema: z.ZodType<Resource> = z.preprocess(
  withDefaultMode,
  resourceFields.superRefine((resource, context) => {
    const [field, message] = faultOf(resource) ?? [];
    if (field) context.addIssue({ code: 'custom', path: [field], message });
  }),
);

function checkTogether(resources: Resource[], context: z.RefinementCtx): void {
  uniqueBy('name')(resources, context);
  const unpinned = resources.findIndex(
    (it) => isRepository(it) && !isRemote(it.location) && !it.branch,
  );
  if (unpinned >= 0 && resources.some(({ watch }) => watch?.issues)) {
    const message = 'needs a branch, since a labelled issue starts a plan whatever is checked out';
    context.addIssue({ code: 'custom', path: [unpinned], message });
  }
  const variables = new Set<string>();
  for (const [index, resource] of resources.entries()) {
    if (!isDatabase(resource)) continue;
    const variable = exposedAs(resource);
    if (variables.has(variable)) {
      const message = `needs an expose_as of its own, since another database has ${variable}`;
      context.addIssue({ code: 'custom', path: [index], message });
    }
    variables.add(variable);
  }
}

export const resourcesSchema = z
  .array(resourceSchema)
  .min(1, 'must list at least one resource')
  .max(MAX_RESOURCES)
  .superRefine(checkTogether);

/** Variables that open a real resource, and so must reach no sandbox. */
export function credentialsOf(resources: readonly Resource[]): string[] {
  return resources.flatMap((it) => it.token_env ?? locationVariable(it) ?? []);
}
