import type { FileDiff } from '@coppice/core';
import type { Span } from './sections';
import type { StepLinks } from './step-link';

/** What a person has opened of one file. The list keeps it, since a card goes when it is scrolled away. */
export interface FileView {
  /** Unset, it is open until it is viewed. */
  isOpen?: boolean;
  isUnfolded?: boolean;
  isWhole?: boolean;
  revealed?: Span[];
}

/** What all the cards of a diff have in common. It changes seldom, so that they are seldom redrawn. */
export interface DiffScene {
  plan: string;
  /** An earlier version is on screen. */
  isPast: boolean;
  isComparison: boolean;
  split: boolean;
  hidesWhitespace: boolean;
  /** The plan takes edits, and its present version is on screen. */
  mayEdit: boolean;
  links: StepLinks;
  changeView: (path: string, change: FileView) => void;
}

/** Whether the new file has lines besides those that its diff adds. */
export function hasMoreLines({ omitted, additions, new_content }: FileDiff): boolean {
  return !omitted && (new_content?.lines ?? 0) > additions;
}

export function toggleWhole({ isWhole }: FileView): FileView {
  return { isWhole: !isWhole, isOpen: true, revealed: [] };
}
