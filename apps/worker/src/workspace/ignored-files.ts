import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Folder } from '../files/folder';

/** Installed packages are setup's, and too many to look through after every command. */
const INSTALLED = /(^|\/)(node_modules|\.?venv|site-packages|vendor)(\/|$)/;

/** The ignored files that commands have left in a work tree since it was last cleaned. */
export class IgnoredFiles {
  /** The runs whose ignored files are there. */
  readonly runs = new Set<string>();
  private stamps = new Map<string, number>();

  constructor(private readonly disk: Folder) {}

  /** When a path, or anything in it, last changed. No program can set that time back. */
  private async stamp(path: string): Promise<number> {
    const stats = await this.disk.stat(path);
    let latest = stats?.ctimeMs ?? 0;
    const names = stats?.isDirectory() ? await readdir(join(this.disk.root, path)) : [];
    for (const name of names) latest = Math.max(latest, await this.stamp(`${path}/${name}`));
    return latest;
  }

  /** Given the ignored files and folders that there are now, says which differ from the last look. */
  async findWritten(listed: readonly string[]): Promise<string[]> {
    const paths = listed
      .map((path) => path.replace(/\/$/, ''))
      .filter((path) => !INSTALLED.test(path));
    const before = this.stamps;
    this.stamps = new Map();
    // A folder that cannot be read counts as written.
    for (const path of paths) this.stamps.set(path, await this.stamp(path).catch(() => Number.NaN));
    return [...new Set([...before.keys(), ...paths])].filter(
      (path) => before.get(path) !== this.stamps.get(path),
    );
  }
}
