import { oc } from '@orpc/contract';
import { z } from 'zod';
import { globs, text } from '../definitions/fields';
import { definitionFileSchema } from './definition-routes';
import { reason } from './route-parts';
import { invariantViewSchema, settingViewSchema } from './views';

/** With neither, the scope is global. */
const invariantOwner = z.object({ project: z.string().optional(), action: z.string().optional() });

const edit = {
  if_version: z.string().optional().describe('Refuse if what is stored has another version'),
  reason,
};

const invariants = {
  list: oc
    .route({
      method: 'GET',
      path: '/invariants',
      summary: 'All invariants, or global ones and those of an owner',
    })
    .input(invariantOwner)
    .output(z.object({ invariants: z.array(invariantViewSchema) })),
  add: oc
    .route({ method: 'POST', path: '/invariants', summary: 'Add an invariant' })
    .input(
      invariantOwner.extend({
        text,
        name: text.optional(),
        check: text.optional(),
        protected: globs.optional(),
        non_overridable: z.boolean().optional(),
        replace: z
          .string()
          .optional()
          .describe('The name of an invariant that this one takes the place of'),
        ...edit,
      }),
    )
    .output(invariantViewSchema),
  remove: oc
    .route({ method: 'POST', path: '/invariants/remove', summary: 'Remove an invariant' })
    .input(invariantOwner.extend({ name: z.string(), ...edit }))
    .output(invariantViewSchema),
};

const settings = {
  list: oc
    .route({ method: 'GET', path: '/settings', summary: 'List settings' })
    .output(z.object({ settings: z.array(settingViewSchema) })),
  get: oc
    .route({ method: 'GET', path: '/settings/{key}', summary: 'Show a setting' })
    .input(z.object({ key: z.string() }))
    .output(settingViewSchema),
  set: oc
    .route({ method: 'PUT', path: '/settings/{key}', summary: 'Change a setting' })
    .input(
      z.object({ key: z.string(), value: z.unknown().describe('The value, or its text'), ...edit }),
    )
    .output(settingViewSchema),
};

const configurationFile = z.object({ source: z.string(), version: z.string() });

const configuration = {
  export: oc
    .route({
      method: 'GET',
      path: '/configuration',
      summary: 'The settings and global invariants, as YAML',
    })
    .output(configurationFile),
  import: oc
    .route({
      method: 'PUT',
      path: '/configuration',
      summary: 'Replace all settings and global invariants',
    })
    .input(definitionFileSchema.extend(edit))
    .output(configurationFile),
};

export const settingRoutes = {
  invariants: oc.tag('invariants').router(invariants),
  settings: oc.tag('settings').router(settings),
  configuration: oc.tag('settings').router(configuration),
};
