import { foldersOf } from '@coppice/core/base';
import ignore, { type Ignore } from 'ignore';
import type { Folder } from '../files/folder';

const MAX_PARSED = 500;
const parsed = new Map<string, Ignore>();

function rulesOf(text: string): Ignore {
  if (parsed.size >= MAX_PARSED) parsed.clear();
  const rules =
    parsed.get(text) ?? ignore({ ignorecase: false, allowRelativePaths: true }).add(text);
  parsed.set(text, rules);
  return rules;
}

/**
 * False if no rule touches a path or a folder above it, as is the case for nearly every new file.
 * That spares starting git, which stays the judge of the rest.
 */
export async function mayBeIgnored(
  disk: Folder,
  path: string,
  excluded: readonly string[],
): Promise<boolean> {
  const matches = (text: string, relative: string): boolean => {
    // Without the exceptions, so that it errs only towards asking git.
    const rules = rulesOf(text.replace(/^\uFEFF/, '').replace(/^!.*/gm, ''));
    return rules.ignores(relative);
  };
  if (excluded.length > 0 && matches(excluded.join('\n'), path)) return true;
  for (const above of ['', ...foldersOf(path).map((folder) => `${folder}/`)]) {
    const file = await disk.read(`${above}.gitignore`);
    if (file && matches(file.bytes.toString(), path.slice(above.length))) return true;
  }
  return false;
}
