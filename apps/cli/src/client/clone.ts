import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  closeSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';
import type { ApiInputs, FileMode, PackedCheckout } from '@coppice/core';
import { CoppiceError, MAX_EDIT_BYTES } from '@coppice/core';

// A git clone of a plan's result on this machine, and the edits that a person makes in it.

/** The result as it was checked out, and the files as they were last pushed. */
const CHECKED_OUT = 'refs/coppice/checked-out';
const PUSHED = 'refs/coppice/pushed';
/** The files are as the plan's sandbox has them, so git must not convert them on the way in or out. */
const NO_CONVERSIONS = '* -filter -text -ident -working-tree-encoding\n';
const SUBMODULE = '160000';

type PushedFile = ApiInputs['plans']['push']['files'][number];

export interface Edits {
  files: PushedFile[];
  /** The subjects of the commits among them, oldest first. */
  subjects: string[];
  /** Notes that the plan has taken them, so that the next push starts from here. */
  markPushed(): void;
}

export class Clone {
  constructor(readonly path: string) {}

  private attempt(
    args: string[],
    { env = {}, stdin = 'ignore' }: { env?: object; stdin?: number | 'ignore' } = {},
  ) {
    const own = Object.entries(process.env).filter(
      ([name]) => !/^GIT_(DIR|WORK_TREE|INDEX_FILE)$/.test(name),
    );
    return spawnSync('git', ['-C', this.path, ...args], {
      env: { ...Object.fromEntries(own), ...env },
      stdio: [stdin, 'pipe', 'pipe'],
      maxBuffer: 2 ** 28,
    });
  }

  private bytes(...call: Parameters<Clone['attempt']>): Buffer {
    const { status, stdout, stderr, error } = this.attempt(...call);
    if (status === 0) return stdout;
    throw new CoppiceError(
      'failed',
      `git ${call[0][0]} failed in ${this.path}: ${error?.message ?? stderr.toString().trim()}`,
    );
  }

  private git(...call: Parameters<Clone['attempt']>): string {
    return this.bytes(...call)
      .toString()
      .trimEnd();
  }

  private setting(name: string): string | undefined {
    const { status, stdout } = this.attempt(['config', '--local', `coppice.${name}`]);
    return status === 0 ? stdout.toString().trimEnd() : undefined;
  }

  requireFree(): void {
    let nearest = this.path;
    while (!existsSync(nearest)) nearest = dirname(nearest);
    if (!statSync(nearest).isDirectory())
      throw new CoppiceError('conflict', `${nearest} is a file. Name a new folder.`);
    if (existsSync(this.path) && readdirSync(this.path).length > 0)
      throw new CoppiceError('conflict', `${this.path} is not empty. Name a new folder.`);
  }

  /** What was made is removed again if any of it fails. */
  async create(
    planId: string,
    pack: PackedCheckout,
    fetchPart: (part: number) => Promise<Buffer>,
  ): Promise<void> {
    this.requireFree();
    mkdirSync(this.path, { recursive: true });
    const inGit = (name: string): string => join(this.path, '.git', name);
    try {
      this.git([
        'init',
        '--quiet',
        '--template=',
        `--initial-branch=coppice/${planId.toLowerCase()}`,
      ]);
      for (let part = 0; part < pack.parts; part++)
        appendFileSync(inGit('incoming.pack'), await fetchPart(part));
      const stdin = openSync(inGit('incoming.pack'), 'r');
      this.git(['index-pack', '--stdin'], { stdin });
      closeSync(stdin);
      rmSync(inGit('incoming.pack'));

      mkdirSync(inGit('info'), { recursive: true });
      writeFileSync(inGit('shallow'), pack.shallow.map((id) => `${id}\n`).join(''));
      writeFileSync(inGit('info/attributes'), NO_CONVERSIONS);
      writeFileSync(inGit('info/exclude'), pack.ignored.map((line) => `${line}\n`).join(''));
      this.git(['config', 'coppice.plan', planId]);
      this.git(['config', 'coppice.folder', pack.folder]);
      for (const ref of [CHECKED_OUT, PUSHED]) this.git(['update-ref', ref, pack.commit]);
      this.git(['reset', '--quiet', '--hard', pack.commit]);
    } catch (error) {
      for (const name of readdirSync(this.path)) rmSync(join(this.path, name), { recursive: true });
      throw error;
    }
  }

  /** All of the files as they are on disk, committed or not. The person's own index is left alone. */
  private storeFiles(): string {
    const folder = mkdtempSync(join(tmpdir(), 'coppice-push-'));
    try {
      const env = { GIT_INDEX_FILE: join(folder, 'index') };
      this.git(['read-tree', 'HEAD'], { env });
      this.git(['add', '--all', '--', ':/'], { env });
      return this.git(['write-tree'], { env });
    } finally {
      rmSync(folder, { recursive: true });
    }
  }

  /** What has been edited since the last push, or with `isAll`, since the checkout. */
  readEdits(planId: string, isAll: boolean): Edits {
    const owner = existsSync(this.path) ? this.setting('plan') : undefined;
    if (owner !== planId) {
      const what = owner ? `is a checkout of the plan ${owner}` : 'is no checkout of a plan';
      throw new CoppiceError(
        'invalid',
        `${this.path} ${what}. Make one with: agents plan checkout ${planId} DIR`,
      );
    }
    const since = isAll ? CHECKED_OUT : PUSHED;
    const folder = this.setting('folder') ?? '';
    const tree = this.storeFiles();
    const fields = this.git(['diff-tree', '-r', '-z', '--no-renames', since, tree]).split('\0');
    const files: PushedFile[] = [];
    let size = 0;
    for (let at = 0; at + 1 < fields.length; at += 2) {
      const [oldMode = '', newMode = '', oldId = '', newId = ''] = (fields[at] ?? '')
        .slice(1)
        .split(' ');
      const onDisk = fields[at + 1] ?? '';
      const path = posix.relative(`/${folder}`, `/${onDisk}`);
      const refuse = (why: string): never => {
        throw new CoppiceError('invalid', `${onDisk} ${why} Nothing was pushed.`);
      };
      if (path.startsWith('../')) refuse(`is outside ${folder}, the plan's folder.`);
      const read = (mode: string, id: string): PushedFile['new'] => {
        if (Number(mode) === 0) return null;
        if (mode === SUBMODULE) refuse('is a repository of its own.');
        size += Number(this.git(['cat-file', '-s', id]));
        if (size > MAX_EDIT_BYTES)
          refuse(
            `takes the edits past ${MAX_EDIT_BYTES / 1e6} MB, old and new files together. If it is no part of them, have git ignore it.`,
          );
        return {
          mode: mode as FileMode,
          content: this.bytes(['cat-file', 'blob', id]).toString('base64'),
        };
      };
      files.push({ path, old: read(oldMode, oldId), new: read(newMode, newId) });
    }

    const subjects = this.git(['log', '--reverse', '--format=%s', `${since}..HEAD`])
      .split('\n')
      .filter(Boolean);
    const markPushed = (): void => {
      const identity = ['-c', 'user.name=Coppice', '-c', 'user.email=coppice@localhost'];
      this.git([
        'update-ref',
        PUSHED,
        this.git([...identity, 'commit-tree', tree, '-p', 'HEAD', '-m', 'Pushed']),
      ]);
    };
    return { files, subjects, markPushed };
  }
}
