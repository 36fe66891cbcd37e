/** By each resource's name: a commit, a snapshot of a folder, or a hash of a database's schema. */
export type Revisions = Record<string, string>;

/** Some content: a revision of each resource, and the changes up to a checkpoint. */
export interface Base {
  revisions: Revisions;
  /** The root's attempt in which they were read. Rows of a database are as old as that. */
  attempt: number;
  checkpoint: string | null;
  /** For a run, the earlier runs that left ignored files, and where. */
  ignored?: { run: string; paths: string[] }[];
}
