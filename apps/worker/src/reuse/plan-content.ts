import type { Change } from '@coppice/core/content';
import type { Checkpoint, Plan } from '@coppice/core/plan';
import type { Db } from '@coppice/db';
import type { LoadContents } from '../files/edits';
import type { View } from '../git/view';
import type { ProjectResources } from '../resources/project-resources';

/** What comparing and merging need to know of the plan that a worker holds. */
export interface PlanContent {
  readonly db: Db;
  readonly plan: Plan;
  readonly resources: ProjectResources;
  /** The checkpoints that lead to the content. */
  readonly chain: readonly Checkpoint[];
  /** The content as changes to the base revisions. */
  readonly content: Change[];
  readonly loadContents: LoadContents;
  view(): Promise<View>;
}
