import type { WriteLimits, WriteViolation } from '@coppice/core/base';
import { findWriteViolation, listSome } from '@coppice/core/base';
import { fileResourcesOf, isScriptPath, pathsOf, resourceAt } from '@coppice/core/content';
import type { Project } from '@coppice/core/definitions';
import type { Edit } from '../files/edits';
import type { Secrets } from '../isolation/secrets';
import type { Refusal } from './workspace';

export function describeWriteViolation(
  { kind, paths }: WriteViolation,
  limits: WriteLimits,
): string {
  const subject = `${listSome(paths)} ${paths.length === 1 ? 'is' : 'are'}`;
  if (kind === 'protected') return `${subject} protected and cannot be changed.`;
  const scopes = limits.writes.map((globs) => globs.join(', ') || 'nothing').join('; and within ');
  return `${subject} outside what this step may write (${scopes}).`;
}

/** The one test that every write passes, whether a file tool or a command made it. */
export function judgeEdit(
  { changes, contents }: Edit,
  limits: WriteLimits,
  project: Project,
  secrets: Secrets,
): Refusal | undefined {
  for (const { path, old, new: next } of changes) {
    if (!resourceAt(project, path) || isScriptPath(project, path)) {
      const folders = fileResourcesOf(project).map(({ name }) => name);
      const where =
        folders.length > 1 ? ` Files belong in one of the folders ${folders.join(', ')}.` : '';
      return {
        kind: 'unusable',
        message: `${secrets.redact(path)} is no file of any resource.${where}`,
      };
    }
    const texts = [path, ...[old, next].map((version) => contents.get(version?.hash ?? '') ?? '')];
    const secret = texts.map((text) => secrets.foundIn(text)).find(Boolean);
    if (secret) {
      const message = `${secrets.redact(path)} holds the value of the secret ${secret}, which no change may show.`;
      return { kind: 'unusable', message };
    }
  }
  const violation = findWriteViolation(limits, pathsOf(changes));
  return violation && { kind: violation.kind, message: describeWriteViolation(violation, limits) };
}
