import type { DefinitionKind } from '@coppice/core';
import { Bot, FolderGit2, type LucideIcon, SlidersHorizontal, Zap } from 'lucide-react';

interface Kind {
  icon: LucideIcon;
  lead: string;
  /** The file that a new one starts from. */
  blank: string;
}

export const KINDS: Record<DefinitionKind, Kind> = {
  action: {
    icon: Zap,
    lead: 'An action is a task that can be used on any project. Each use is a plan.',
    blank: 'name:\ndefinition_of_done:\nstrategy_actor:\nexecution_actor:\n',
  },
  project: {
    icon: FolderGit2,
    lead: 'A project is repositories, folders or databases, with the commands that set them up and check them.',
    blank: 'name:\nresources:\n  - name: app\n    type: git-checkout\n    location:\n',
  },
  actor: {
    icon: Bot,
    lead: 'An actor does the work: a model that calls tools, a coding agent, or a playbook of commands.',
    blank: 'name:\nkind: model\nprovider: anthropic\nmodel:\n',
  },
  profile: {
    icon: SlidersHorizontal,
    lead: 'A profile says which gates ask a person, and which pass by themselves.',
    blank: 'name:\nextends: local/supervised\n',
  },
};

/** The kind whose pages are under a path such as `/actions`. */
export function kindAt(segment: string): DefinitionKind | undefined {
  return (Object.keys(KINDS) as DefinitionKind[]).find((kind) => `${kind}s` === segment);
}

export function definitionHref(kind: DefinitionKind, name: string): string {
  return `/${kind}s/${encodeURI(name)}`;
}
