import { Option } from 'commander';
import { notEmpty } from './values';

export interface EditOptions {
  reason?: string;
  ifVersion?: string;
}

export function reasonOption(): Option {
  return new Option('--reason <text>', 'why, for the audit trail');
}

export function versionOption(parse: (text: string) => unknown = notEmpty): Option {
  const description = 'refuse unless it still has this version, which --json shows';
  return new Option('--if-version <version>', description).argParser(parse);
}

export function editInput({ reason, ifVersion }: EditOptions): {
  reason?: string;
  if_version?: string;
} {
  return { reason, if_version: ifVersion };
}
