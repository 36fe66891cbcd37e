import { CoppiceError, hashOf } from '@coppice/core/base';
import { fileResourcesOf, type Revisions } from '@coppice/core/content';
import { type Project, type Resource, type ResourceType, typeOf } from '@coppice/core/definitions';
import type { Mirror } from '../git/mirror';
import type { View } from '../git/view';
import { composeView, type Part } from './compose-view';
import { directoryDriver } from './directory/driver';
import { gitDriver } from './git/driver';
import { postgresDriver } from './postgres/driver';
import { type Driver, type DriverContext, UNAVAILABLE } from './resource';

const DRIVERS: Record<ResourceType, (resource: Resource, context: DriverContext) => Driver> = {
  'git-checkout': gitDriver,
  'fs-directory': directoryDriver,
  postgres: postgresDriver,
};

/** All the resources of a project, as one job reaches them. */
export class ProjectResources {
  /** Read once, so that a job's files do not change under it. */
  private settings: Promise<unknown> | undefined;

  constructor(
    private readonly project: Project,
    private readonly context: DriverContext,
  ) {}

  get mirror(): Mirror {
    return this.context.mirror;
  }

  driverOf(resource: Resource): Driver {
    return DRIVERS[typeOf(resource)](resource, this.context);
  }

  /** Where each resource stands now, apart from those whose revision is `fixed`. */
  async revisions(fixed: Revisions): Promise<Revisions> {
    const revisions: Revisions = {};
    for (const resource of this.project.resources) {
      const { name } = resource;
      revisions[name] = fixed[name] ?? (await this.driverOf(resource).revision());
    }
    return revisions;
  }

  /** The files of these revisions, or else the first resource that no longer has its own. */
  async find(revisions: Revisions): Promise<View | { lost: Resource }> {
    const resources = fileResourcesOf(this.project);
    this.settings ??= Promise.all(resources.map((it) => this.driverOf(it).settings?.() ?? null));
    const key = hashOf([
      resources.map(({ name, folder, branch, submodules }) => [
        name,
        folder,
        branch,
        submodules,
        revisions[name],
      ]),
      await this.settings,
    ]);
    return this.mirror.viewOf(key, async () => {
      const parts: Part[] = [];
      for (const resource of resources) {
        const files = await this.driverOf(resource).files?.(revisions[resource.name] ?? '');
        if (!files) return { lost: resource };
        parts.push({ resource, ...files });
      }
      return composeView(this.mirror.git, parts);
    });
  }

  async view(revisions: Revisions): Promise<View> {
    const found = await this.find(revisions);
    if (!('lost' in found)) return found;
    const { name, location } = found.lost;
    const message = `The commit ${revisions[name]?.slice(0, 12)}, which the plan is built on, is not in the resource "${name}" at ${location}. Put it back, or revert the plan to start from the branch as it is now.`;
    throw new CoppiceError(UNAVAILABLE, message);
  }
}
