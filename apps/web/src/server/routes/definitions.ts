import {
  type DefinitionKind,
  type DefinitionUpload,
  type DefinitionView,
  definitionView,
  type RenameInput,
} from '@coppice/core';
import { listLabelWatches, loadCatalog } from '@coppice/db';
import { archiveDefinition } from '../definitions/archive';
import { addInvariant, listInvariants, removeInvariant } from '../definitions/invariants';
import { listModels, probeActor } from '../definitions/probe';
import {
  proposeCommandsFor,
  readProjectTest,
  startProjectTest,
  stopProjectTest,
} from '../definitions/project-tests';
import { renameDefinition } from '../definitions/rename';
import { saveOne, sync } from '../definitions/save';
import { findUses } from '../definitions/uses';
import { type Context, route } from './route';

interface RouteCall<Input> {
  context: Context;
  input: Input;
}

function handlersFor<Kind extends DefinitionKind>(kind: Kind) {
  return {
    async list({ context, input }: RouteCall<{ archived?: boolean }>) {
      const catalog = (await loadCatalog(context.db)).within(context.caller.projects);
      const listed = catalog.list(kind).filter((it) => input.archived || !it.archived);
      return { [`${kind}s`]: listed.map((it) => definitionView(catalog, it)) } as Record<
        `${Kind}s`,
        DefinitionView<Kind>[]
      >;
    },
    async get({ context, input }: RouteCall<{ name: string }>) {
      const catalog = (await loadCatalog(context.db)).within(context.caller.projects);
      return definitionView<Kind>(catalog, catalog.get(kind, input.name));
    },
    create: ({ context, input }: RouteCall<DefinitionUpload>) =>
      saveOne(context, kind, 'create', input),
    update: ({ context, input }: RouteCall<DefinitionUpload & { version?: number }>) =>
      saveOne(context, kind, 'update', input),
    archive: ({ context, input }: RouteCall<{ name: string; archived: boolean }>) =>
      archiveDefinition(context, kind, input),
    rename: ({ context, input }: RouteCall<RenameInput>) => renameDefinition(context, kind, input),
  };
}

const project = handlersFor('project');
const actor = handlersFor('actor');
const action = handlersFor('action');
const profile = handlersFor('profile');

export const definitionRoutes = {
  projects: {
    list: route.projects.list.handler(project.list),
    get: route.projects.get.handler(project.get),
    watches: route.projects.watches.handler(async ({ context, input }) => {
      const { name } = await project.get({ context, input });
      const watches = await listLabelWatches(context.db, name);
      return {
        watches: watches.map(({ checkedAt, ...it }) => ({
          ...it,
          checked_at: checkedAt?.toISOString() ?? null,
        })),
      };
    }),
    create: route.projects.create.handler(project.create),
    update: route.projects.update.handler(project.update),
    propose: route.projects.propose.handler(({ context, input }) =>
      proposeCommandsFor(context.db, input),
    ),
    startTest: route.projects.startTest.handler(({ context, input }) =>
      startProjectTest(context.db, input.project),
    ),
    readTest: route.projects.readTest.handler(({ context, input }) =>
      readProjectTest(context.db, input.project),
    ),
    stopTest: route.projects.stopTest.handler(({ context, input }) =>
      stopProjectTest(context.db, input.project),
    ),
    archive: route.projects.archive.handler(project.archive),
    rename: route.projects.rename.handler(project.rename),
  },
  actors: {
    list: route.actors.list.handler(actor.list),
    get: route.actors.get.handler(actor.get),
    create: route.actors.create.handler(actor.create),
    update: route.actors.update.handler(actor.update),
    test: route.actors.test.handler(({ context, input }) => probeActor(context.db, input)),
    archive: route.actors.archive.handler(actor.archive),
    rename: route.actors.rename.handler(actor.rename),
    models: route.actors.models.handler(({ context, input }) => listModels(context.db, input)),
  },
  actions: {
    list: route.actions.list.handler(action.list),
    get: route.actions.get.handler(action.get),
    create: route.actions.create.handler(action.create),
    update: route.actions.update.handler(action.update),
    archive: route.actions.archive.handler(action.archive),
    rename: route.actions.rename.handler(action.rename),
  },
  profiles: {
    list: route.profiles.list.handler(profile.list),
    get: route.profiles.get.handler(profile.get),
    create: route.profiles.create.handler(profile.create),
    update: route.profiles.update.handler(profile.update),
    archive: route.profiles.archive.handler(profile.archive),
    rename: route.profiles.rename.handler(profile.rename),
  },
  uses: route.uses.handler(({ context, input }) => findUses(context, input)),
  sync: route.sync.handler(({ context, input }) => sync(context, input)),
  invariants: {
    list: route.invariants.list.handler(({ context, input }) => listInvariants(context, input)),
    add: route.invariants.add.handler(({ context, input }) => addInvariant(context, input)),
    remove: route.invariants.remove.handler(({ context, input }) =>
      removeInvariant(context, input),
    ),
  },
};
