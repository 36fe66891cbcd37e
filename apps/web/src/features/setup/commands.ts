import { amendSource, type Check, firstLine, hashOf, type Proposal } from '@coppice/core';
import { useDraft } from '@/api/drafts';
import type { SavedProject } from './progress';

/** A project's setup and checks, as they are being edited. */
export interface Commands {
  setup: string;
  checks: Check[];
  /** What they started from, if that was a proposal. */
  proposal?: Proposal;
}

const NONE: Record<string, Commands | undefined> = {};

/** The commands that have been proposed or typed, by the name of their project. */
export function useCommandDrafts() {
  const [drafts, setDrafts] = useDraft('setup:commands', NONE);
  const keep = (project: string, commands: Commands | undefined): void =>
    setDrafts({ ...drafts, [project]: commands });
  return [drafts, keep] as const;
}

export function fromProposal(proposal: Proposal): Commands {
  const checks = proposal.checks.map((check) => ({ ...check, required: true }));
  return { setup: proposal.setup ?? '', checks, proposal };
}

/** The project's file with these commands. What has not changed keeps its comments. */
export function withCommands(project: SavedProject, commands: Commands): string {
  const setup = commands.setup.trim() || undefined;
  const checks = commands.checks
    .filter(({ run }) => run.trim())
    .map(({ name, run, required }) => ({
      name: name.trim() || firstLine(run),
      run: run.trim(),
      required,
    }));
  const source =
    setup === project.setup ? project.source : amendSource(project.source, ['setup'], setup);
  if (hashOf(checks) === hashOf(project.checks)) return source;
  const written = checks.map(({ required, ...check }) =>
    required ? check : { ...check, required },
  );
  return amendSource(source, ['checks'], written);
}
