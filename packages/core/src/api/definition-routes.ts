import { oc } from '@orpc/contract';
import { z } from 'zod';
import { ACTION_STATES, actionFields } from '../definitions/action';
import { actorFields, MODEL_PROVIDERS } from '../definitions/actor';
import type { StoredOfKind } from '../definitions/catalog';
import { httpUrl, variableName } from '../definitions/fields';
import { DEFINITION_KINDS, type DefinitionKind, type Definitions } from '../definitions/parse';
import { profileSchema } from '../definitions/profile';
import { projectSchema } from '../definitions/project';
import { errorViewSchema } from './error-view';
import { projectTestRoutes } from './project-test-routes';
import { reason } from './route-parts';

export const definitionFileSchema = z.object({
  source: z.string().describe('YAML or JSON'),
  file: z.string().optional().describe('Its name, for messages'),
  directory: z.string().optional().describe('The folder that relative paths in it start from'),
});
export type DefinitionUpload = z.infer<typeof definitionFileSchema>;

const storedSchema = z.object({
  source: z.string().describe('The definition as YAML'),
  version: z.int(),
  state: z.enum(ACTION_STATES),
  built_in: z.boolean(),
  created_at: z.string().nullable(),
  updated_at: z.string().nullable(),
});
export type DefinitionView<Kind extends DefinitionKind> = Definitions[Kind] &
  z.infer<typeof storedSchema>;

const FIELDS = {
  project: projectSchema,
  actor: actorFields,
  action: actionFields,
  profile: profileSchema,
};

/** Documents the stored form without parsing it a second time. */
function viewSchema<Kind extends DefinitionKind>(kind: Kind) {
  const fields = z.toJSONSchema(FIELDS[kind]);
  const stored = z.toJSONSchema(storedSchema).properties;
  const variants = (fields.oneOf ?? [fields]).map((variant) => ({
    type: 'object',
    properties: { ...variant.properties, ...stored },
  }));
  return z.unknown().meta({ anyOf: variants }) as z.ZodType<
    DefinitionView<Kind>,
    DefinitionView<Kind>
  >;
}

function routesFor<Kind extends DefinitionKind>(kind: Kind) {
  const path = `/${kind}s` as const;
  const tags = [`${kind}s`];
  const view = viewSchema(kind);
  const views = z.object({ [`${kind}s`]: z.array(view) }) as unknown as z.ZodType<
    Record<`${Kind}s`, DefinitionView<Kind>[]>,
    Record<`${Kind}s`, DefinitionView<Kind>[]>
  >;
  return {
    list: oc
      .route({ method: 'GET', path, tags, summary: `List ${kind}s` })
      .input(z.object({ archived: z.boolean().optional().describe('Include archived ones') }))
      .output(views),
    get: oc
      .route({ method: 'GET', path: `${path}/{+name}`, tags, summary: `Show one ${kind}` })
      .input(z.object({ name: z.string() }))
      .output(view),
    create: oc
      .route({ method: 'POST', path, tags, summary: `Create a new ${kind} from a file` })
      .input(definitionFileSchema.extend({ reason }))
      .output(view),
    update: oc
      .route({ method: 'PUT', path, tags, summary: `Replace the ${kind} that a file names` })
      .input(
        definitionFileSchema.extend({
          version: z.int().optional().describe('Refuse if the stored version is another'),
          reason,
        }),
      )
      .output(view),
  };
}

const probedSchema = z.object({
  name: z.string().optional().describe('A saved actor, in place of a provider'),
  provider: z.enum(MODEL_PROVIDERS).optional(),
  base_url: httpUrl.optional(),
  api_key_env: variableName.optional(),
});

export const definitionRoutes = {
  projects: {
    ...routesFor('project'),
    ...projectTestRoutes,
    watches: oc
      .route({
        method: 'GET',
        path: '/watches',
        tags: ['projects'],
        summary: 'How the search for labelled issues is going',
      })
      .input(z.object({ name: z.string() }))
      .output(
        z.object({
          watches: z.array(
            z.object({
              resource: z.string(),
              checked_at: z.string().nullable(),
              problem: z.string().nullable(),
            }),
          ),
        }),
      ),
  },
  actors: {
    ...routesFor('actor'),
    test: oc
      .route({
        method: 'POST',
        path: '/actors/test',
        tags: ['actors'],
        summary: 'Have a worker make one small call to the model or agent',
      })
      .input(probedSchema.extend({ model: z.string().trim().max(200).optional() }))
      .output(
        z.object({
          ok: z.boolean(),
          message: z.string(),
          error: errorViewSchema.optional().describe('The failure, for a client that words it'),
        }),
      ),
    models: oc
      .route({
        method: 'POST',
        path: '/actors/models',
        tags: ['actors'],
        summary: 'Have a worker ask a provider, or a coding agent, which models it has',
      })
      .input(probedSchema)
      .output(z.object({ models: z.array(z.string()) })),
  },
  profiles: routesFor('profile'),
  actions: {
    ...routesFor('action'),
    archive: oc
      .route({
        method: 'POST',
        path: '/actions/archive',
        tags: ['actions'],
        summary: 'Archive or restore an action',
      })
      .input(z.object({ name: z.string(), archived: z.boolean().default(true), reason }))
      .output(viewSchema('action')),
  },
  sync: oc
    .route({
      method: 'POST',
      path: '/sync',
      summary: 'Create or update many definitions: all or none',
    })
    .input(
      z.object({
        files: z.array(definitionFileSchema).max(1000),
        dry_run: z.boolean().optional(),
        reason,
      }),
    )
    .output(
      z.object({
        definitions: z.array(
          z.object({
            kind: z.enum(DEFINITION_KINDS),
            name: z.string(),
            change: z.enum(['created', 'updated', 'unchanged']),
          }),
        ),
      }),
    ),
};

export function definitionView<Kind extends DefinitionKind>(
  stored: StoredOfKind<Kind>,
): DefinitionView<Kind> {
  const body: Definitions[Kind] = stored.body;
  return {
    ...body,
    source: stored.source,
    version: stored.version,
    state: stored.archived ? 'archived' : 'available',
    built_in: stored.createdAt === null,
    created_at: stored.createdAt,
    updated_at: stored.updatedAt,
  };
}
