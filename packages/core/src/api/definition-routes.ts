import { oc } from '@orpc/contract';
import { z } from 'zod';
import { ACTION_STATES, actionFields } from '../definitions/action';
import { actorFields, MODEL_PROVIDERS } from '../definitions/actor';
import type { Catalog, StoredOfKind } from '../definitions/catalog';
import { httpUrl, variableName } from '../definitions/fields';
import { ownName } from '../definitions/names';
import { DEFINITION_KINDS, type DefinitionKind, type Definitions } from '../definitions/parse';
import { profileSchema } from '../definitions/profile';
import { projectSchema } from '../definitions/project';
import { errorViewSchema } from './error-view';
import { projectTestRoutes } from './project-test-routes';
import { line, reason } from './route-parts';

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
  former_names: z.array(z.string()).describe('Names that it had, and no other has now'),
  created_at: z.string().nullable(),
  updated_at: z.string().nullable(),
});
export type DefinitionView<Kind extends DefinitionKind> = Definitions[Kind] &
  z.infer<typeof storedSchema>;

const version = z.int().optional().describe('Refuse if the stored version is another');

const renameSchema = z.object({
  name: z.string(),
  to: ownName,
  source: z.string().optional().describe('A file with the new name, to save in the same change'),
  version,
  reason,
});
export type RenameInput = z.infer<typeof renameSchema>;

const names = z.array(z.string());

const usesSchema = z.object({
  kind: z.enum(DEFINITION_KINDS),
  name: z.string(),
  definitions: z.array(
    z.object({
      kind: z.enum(DEFINITION_KINDS),
      name: z.string(),
      fields: names,
      archived: z.boolean(),
    }),
  ),
  settings: names,
  webhooks: names.describe('Those that are limited to it. Only for admins'),
  invariants: names.describe('Its own'),
  members: names.nullable().describe('Null unless it is a restricted project'),
  watches: names.describe('Its resources that are watched on a code host'),
  plans: z
    .array(z.object({ plan_id: z.string(), title: z.string() }))
    .describe('The newest of the unfinished plans'),
  plan_count: z.int().describe('How many unfinished plans there are'),
});
export type DefinitionUses = z.infer<typeof usesSchema>;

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
      .input(
        definitionFileSchema.extend({
          copy_of: line(200)
            .optional()
            .describe('A copy of a restricted project is restricted too'),
          reason,
        }),
      )
      .output(view),
    update: oc
      .route({ method: 'PUT', path, tags, summary: `Replace the ${kind} that a file names` })
      .input(definitionFileSchema.extend({ version, reason }))
      .output(view),
    archive: oc
      .route({
        method: 'POST',
        path: `${path}/archive`,
        tags,
        summary: `Archive or restore one ${kind}`,
      })
      .input(z.object({ name: z.string(), archived: z.boolean().default(true), reason }))
      .output(view),
    rename: oc
      .route({
        method: 'POST',
        path: `${path}/rename`,
        tags,
        summary: `Rename one ${kind}, wherever it is named`,
      })
      .input(renameSchema)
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
  actions: routesFor('action'),
  uses: oc
    .route({ method: 'GET', path: '/uses', summary: 'What uses a definition' })
    .input(z.object({ kind: z.enum(DEFINITION_KINDS), name: z.string() }))
    .output(usesSchema),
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
  catalog: Catalog,
  stored: StoredOfKind<Kind>,
): DefinitionView<Kind> {
  const body: Definitions[Kind] = stored.body;
  return {
    ...body,
    source: stored.source,
    version: stored.version,
    state: stored.archived ? 'archived' : 'available',
    built_in: stored.createdAt === null,
    former_names: catalog.formerNames(stored.kind, body.name),
    created_at: stored.createdAt,
    updated_at: stored.updatedAt,
  };
}
