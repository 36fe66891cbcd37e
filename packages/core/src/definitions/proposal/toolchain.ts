import type { ManifestFolder } from './folder';

/** How one toolchain would set up and check a folder. */
export interface Recipe {
  /** Such as "pnpm". */
  tool: string;
  /** The files that it was worked out from. */
  files: string[];
  /** The program that its commands start, unless the repository brings that. */
  program?: string;
  setup?: string;
  /** Commands by name, in the order in which they run. */
  checks: Record<string, string>;
  /** Where `setup` downloads from. */
  hosts: string[];
  notes?: string[];
}

/** Gives nothing for a folder that does not use it, and throws for a manifest that is broken. */
export type Toolchain = (folder: ManifestFolder) => Recipe | undefined;

/** The hosts of the addresses that follow `lead` in some text. A name or password in one is left out. */
export function findHosts(text: string, lead: RegExp): string[] {
  const address = String.raw`(?:[a-z]+\+)?https?://(?:[^\s/@"'<]{1,500}@)?([a-z0-9][a-z0-9.-]{0,252})`;
  const matches = text.matchAll(new RegExp(`(?:${lead.source})${address}`, 'gim'));
  return [...new Set([...matches].map(([, host = '']) => host.toLowerCase()))];
}
