import { matching, type WriteLimits } from '@coppice/core/base';
import { chooseDatabase } from '@coppice/core/content';
import { type Project, projectSchema, type Resource } from '@coppice/core/definitions';
import { type Edit, type FileContent, requireContent, toEdit } from '../../src/files/edits';
import { Output } from '../../src/isolation/output';
import type { Program } from '../../src/isolation/program';
import { Secrets } from '../../src/isolation/secrets';
import type { Attempt, PathFacts, Refusal, Workspace } from '../../src/workspace/workspace';
import { judgeEdit } from '../../src/workspace/write-policy';

/** Contents by path. A string is an ordinary file's text. */
export type Files = Record<string, string | FileContent>;

/** What a command does. It may read and change the files through `get`, `set` and `delete`. */
export type Shell = (
  command: string,
  workspace: MemoryWorkspace,
) => { output?: string; status?: number } | undefined;

export interface WorkspaceOptions {
  files?: Files;
  shell?: Shell;
  project?: Project;
}

export const ONE_REPOSITORY = projectSchema.parse({
  name: 'shop',
  resources: [{ name: 'app', type: 'git-checkout', location: '/repo', branch: 'main' }],
});

export function link(target: string): FileContent {
  return { mode: '120000', bytes: Buffer.from(target) };
}

const isInDist = (path: string): boolean => path.startsWith('dist/');

function noShell(command: string): never {
  throw new Error(`The test gave no shell to run: ${command}`);
}

/** A workspace whose files are a map. It has no submodules or databases, and git ignores its folder `dist`. */
export class MemoryWorkspace implements Workspace {
  readonly secrets: Secrets;
  readonly roots = ['/work'];
  readonly foldersAbove = [];
  readonly setup = null;
  readonly project: Project;
  /** The commands that have been run, in order. */
  readonly commands: string[] = [];
  files = new Map<string, FileContent>();
  shell: Shell;
  /** The files as of the last edit that was recorded. */
  private recorded: Map<string, FileContent>;

  constructor({ files = {}, shell = noShell, project = ONE_REPOSITORY }: WorkspaceOptions = {}) {
    this.project = project;
    this.secrets = new Secrets(project.secrets);
    this.shell = shell;
    for (const [path, content] of Object.entries(files)) this.set(path, content);
    this.recorded = new Map(this.files);
  }

  get(path: string): string | undefined {
    return this.files.get(path)?.bytes.toString();
  }

  set(path: string, content: string | FileContent): void {
    const isText = typeof content === 'string';
    this.files.set(path, isText ? { mode: '100644', bytes: Buffer.from(content) } : content);
  }

  delete(path: string): void {
    this.files.delete(path);
  }

  texts(): Record<string, string> {
    return Object.fromEntries(this.paths().map((path) => [path, this.get(path) ?? '']));
  }

  /** Takes an edit as recorded, so that `discard` keeps it. */
  accept(edit: Edit): void {
    applyEdit(this.recorded, edit);
  }

  paths(): string[] {
    return [...this.files.keys()].filter((path) => !isInDist(path)).sort();
  }

  async stat(path: string): Promise<PathFacts | undefined> {
    const file = this.files.get(path);
    if (file) return { kind: file.mode === '120000' ? 'link' : 'file', size: file.bytes.length };
    const isFolder = this.paths().some((other) => other.startsWith(`${path}/`));
    return isFolder ? { kind: 'folder', size: 0 } : undefined;
  }

  async read(path: string): Promise<FileContent | null> {
    return this.files.get(path) ?? null;
  }

  readAround(path: string): Promise<FileContent | null> {
    return this.read(path);
  }

  /** The pattern is JavaScript's kind of regular expression, where a sandbox has Perl's. */
  async search(pattern: string, glob: string): Promise<Map<string, string[]>> {
    const expression = new RegExp(pattern);
    const hits = new Map<string, string[]>();
    for (const path of this.paths().filter(matching([glob]))) {
      const lines = this.get(path)?.replace(/\n$/, '').split('\n') ?? [];
      const found = lines.flatMap((line, at) =>
        expression.test(line) ? `${at + 1}: ${line}` : [],
      );
      if (found.length > 0) hits.set(path, found);
    }
    return hits;
  }

  async isIgnored(path: string): Promise<boolean> {
    return isInDist(path);
  }

  async findObstacle(path: string): Promise<string | undefined> {
    return isInDist(path) ? `Git ignores ${path}.` : undefined;
  }

  judge(edit: Edit, limits: WriteLimits): Refusal | undefined {
    return judgeEdit(edit, limits, this.project, this.secrets);
  }

  async write(edit: Edit): Promise<void> {
    applyEdit(this.files, edit);
  }

  async run(given: string | Program, limits: WriteLimits | null): Promise<Attempt> {
    if (typeof given !== 'string') throw new Error('A program needs a real sandbox.');
    this.commands.push(given);
    const before = new Map(this.files);
    const { output = '', status = 0 } = this.shell(given, this) ?? {};
    const wroteIgnored = [...this.files].some(
      ([path, file]) => isInDist(path) && before.get(path) !== file,
    );
    const printed = new Output();
    printed.add(Buffer.from(output));
    const result = {
      command: given,
      output: printed.text(this.secrets),
      failure: status === 0 ? null : `exited with status ${status}`,
      ms: 0,
      stopped: false,
      observed: wroteIgnored ? [{ kind: 'ignored' as const, paths: ['dist'] }] : [],
      notes: [],
    };
    const edit = this.scan();
    const refusal = limits ? this.judge(edit, limits) : undefined;
    if (limits && !refusal) return { result, edit };
    await this.discard();
    return { result, refusal };
  }

  private scan(): Edit {
    const paths = new Set([...this.recorded.keys(), ...this.files.keys()]);
    const replacements = [...paths].map((path) => ({
      path,
      old: this.recorded.get(path) ?? null,
      new: this.files.get(path) ?? null,
    }));
    return toEdit(replacements.filter((it) => it.old !== it.new && !isInDist(it.path)));
  }

  async discard(): Promise<void> {
    const ignored = [...this.files].filter(([path]) => isInDist(path));
    this.files = new Map([...this.recorded, ...ignored]);
  }

  findDatabase(name: string | undefined): Resource {
    return chooseDatabase(this.project, name);
  }

  runSetup(): never {
    throw new Error('Setup needs a real sandbox.');
  }

  runSql(): never {
    throw new Error('SQL needs a real sandbox.');
  }
}

function applyEdit(files: Map<string, FileContent>, { changes, contents }: Edit): void {
  for (const { path, new: next } of changes) {
    if (next) files.set(path, { mode: next.mode, bytes: requireContent(contents, next.hash) });
    else files.delete(path);
  }
}
