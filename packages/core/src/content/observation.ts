/** Something that a step saw of the files, and so may have acted on. */
export type Observation =
  /** A path that it read or overwrote. `hash` is of the content, null if there was none, and absent if unknown. */
  | { kind: 'file'; path: string; hash?: string | null; isIgnored?: boolean }
  | { kind: 'listing'; glob: string }
  /** `hits` has a hash of the lines shown from each file. */
  | { kind: 'search'; pattern: string; glob: string; hits: [path: string, hash: string][] }
  /** An actor's command and what it printed. What it read is unknown. */
  | { kind: 'command'; text: string }
  /** Ignored files or folders that a command wrote. They are in no changeset. */
  | { kind: 'ignored'; paths: string[] }
  /** A playbook step's declared reads. Null means everything. */
  | { kind: 'reads'; globs: string[] | null };

export type Search = Extract<Observation, { kind: 'search' }>;
