import { z } from 'zod';
import { CoppiceError } from '../../base/errors';
import { toShellWord } from '../../base/terminal-wording';
import { cargo, go, gradle, maven } from './compiled';
import { ManifestFolder, type RepositoryFiles } from './folder';
import { make } from './make';
import { node } from './node';
import { python } from './python';
import type { Recipe, Toolchain } from './toolchain';

export const proposalSchema = z.object({
  setup: z.string().nullable(),
  checks: z.array(z.object({ name: z.string(), run: z.string() })),
  hosts: z.array(z.string()).describe('Where setup downloads from, as far as the files tell'),
  found: z.array(z.object({ tool: z.string(), files: z.array(z.string()) })),
  notes: z.array(z.string()).describe('What was left out or could not be read, and why'),
});
export type Proposal = z.infer<typeof proposalSchema>;

const TOOLCHAINS: Toolchain[] = [node, python, go, cargo, maven, gradle];

/** The programs whose absence changes a proposal. */
export const PROPOSED_PROGRAMS = [
  ...['npm', 'pnpm', 'yarn', 'bun', 'corepack', 'uv', 'poetry', 'python3'],
  ...['go', 'cargo', 'mvn', 'gradle', 'java', 'make'],
];

const MANIFESTS = [
  /package\.json|package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|yarn\.lock/,
  /\.npmrc|\.yarnrc\.yml|pyproject\.toml|uv\.lock|[\w-]*requirements[\w/-]*\.txt/,
  /go\.mod|Cargo\.(toml|lock)|pom\.xml|(build|settings)\.gradle(\.kts)?|(GNUm|[Mm])akefile/,
  /\.mvn\/wrapper\/maven-wrapper\.properties|gradle\/wrapper\/gradle-wrapper\.properties/,
];
const MANIFEST = new RegExp(`^(${MANIFESTS.map(({ source }) => source).join('|')})$`);

const NO_PART =
  /^(\.|(docs?|examples?|samples?|fixtures|tests?|vendor|third_party|node_modules)$)/i;
const MAX_PARTS = 6;

/** The folders just inside one that have a manifest, such as `frontend` and `backend`. */
function findParts({ paths }: ManifestFolder): string[] {
  const parts = paths.flatMap((path) => {
    const [part = '', name = '', deeper] = path.split('/');
    return deeper === undefined && MANIFEST.test(name) && !NO_PART.test(part) ? part : [];
  });
  return [...new Set(parts)];
}

function inside(folder: string, path: string): string {
  return folder ? `${folder}/${path}` : path;
}

/** The files whose content a proposal for that folder may look at. */
export function manifestsToRead(paths: readonly string[], path = ''): string[] {
  const files = { paths, contents: new Map() };
  const top = new ManifestFolder(files, path);
  const folders = findParts(top)
    .slice(0, MAX_PARTS)
    .map((part) => new ManifestFolder(files, inside(path, part)));
  for (let next: ManifestFolder | undefined = top; next; next = next.parent) folders.push(next);
  const wanted = folders.flatMap((folder) =>
    folder.paths.filter((it) => MANIFEST.test(it)).map((it) => inside(folder.path, it)),
  );
  return [...new Set(wanted)];
}

/** Adds to `notes` for a manifest that is broken. */
function findRecipes(folder: ManifestFolder, notes: string[]): Recipe[] {
  const recipes = TOOLCHAINS.flatMap((toolchain) => {
    try {
      return toolchain(folder) ?? [];
    } catch (error) {
      if (!(error instanceof CoppiceError)) throw error;
      notes.push(error.message);
      return [];
    }
  });
  // A Makefile beside another manifest mostly wraps that tool, and would run the tests twice.
  const fallback = recipes.some(({ checks }) => checks.test) ? undefined : make(folder);
  return fallback ? [...recipes, fallback] : recipes;
}

function movedInto(part: string, recipe: Recipe): Recipe {
  const enter = `cd ${toShellWord(part.startsWith('-') ? `./${part}` : part)}`;
  const checks = Object.entries(recipe.checks).map(([name, run]) => [
    `${part}/${name}`,
    `${enter} && ${run}`,
  ]);
  return {
    ...recipe,
    files: recipe.files.map((file) => `${part}/${file}`),
    setup: recipe.setup && `(${enter} && ${recipe.setup})`,
    checks: Object.fromEntries(checks),
  };
}

function nameChecks(recipes: Recipe[]): Proposal['checks'] {
  const isShared = (name: string): boolean => recipes.filter((it) => name in it.checks).length > 1;
  return recipes.flatMap(({ tool, checks }) =>
    Object.entries(checks).map(([name, run]) => ({
      name: isShared(name) ? `${name} (${tool})` : name,
      run,
    })),
  );
}

/** The `setup` and checks that a folder's manifests and lockfiles call for. */
export function proposeCommands(files: RepositoryFiles, path = ''): Proposal {
  const top = new ManifestFolder(files, path);
  const notes: string[] = [];
  const recipes = findRecipes(top, notes);
  if (recipes.length + notes.length === 0) {
    const parts = findParts(top);
    for (const part of parts.slice(0, MAX_PARTS)) {
      const found = findRecipes(new ManifestFolder(files, inside(path, part)), notes);
      recipes.push(...found.map((recipe) => movedInto(part, recipe)));
    }
    if (parts.length > MAX_PARTS)
      notes.push(
        `Only the first ${MAX_PARTS} of ${parts.length} folders with a manifest were read.`,
      );
  }

  for (const { program, notes: own = [] } of recipes) {
    notes.push(...own);
    if (program && top.lacks(program))
      notes.push(`The worker has no ${program} on its PATH. Install it there first.`);
  }
  const checks = nameChecks(recipes);
  if (recipes.length + notes.length === 0) notes.push('No manifest that Coppice knows was found.');
  else if (recipes.length > 0 && checks.length === 0) notes.push('No tests were found.');
  const installing = recipes.filter(({ setup }) => setup);
  return {
    setup: installing.map(({ setup }) => setup).join(' && ') || null,
    checks,
    hosts: [...new Set(installing.flatMap(({ hosts }) => hosts))].sort(),
    found: recipes.map(({ tool, files }) => ({ tool, files })),
    notes: [...new Set(notes)],
  };
}

/** Such as "package.json and pnpm-lock.yaml (pnpm), go.mod (Go)". */
export function describeFound({ found }: Proposal): string {
  return found.map(({ tool, files }) => `${files.join(' and ')} (${tool})`).join(', ');
}
