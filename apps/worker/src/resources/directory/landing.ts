import { existsSync } from 'node:fs';
import { chmod, chown, mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { listSome } from '@coppice/core/base';
import { type Change, invert, MAX_FILE_BYTES, pathsOf, sameVersion } from '@coppice/core/content';
import type { Resource } from '@coppice/core/definitions';
import type { Intent } from '@coppice/core/plan';
import { requireContent, versionOf } from '../../files/edits';
import { Folder } from '../../files/folder';
import {
  having,
  isObstructed,
  moveIntoPlace,
  requireNoneDirty,
  STAGING,
  type Standing,
} from '../placing';
import type { Delivery, DriverContext, Landed, Landing } from '../resource';
import { type ListedFile, loadSnapshot, readFolder, requireFolder } from './snapshot';

/** Lands files in a plain folder. The staging folder is there exactly while a landing is half done. */
export class DirectoryLanding implements Landing {
  private readonly files: Folder;
  private readonly staging: string;

  constructor(
    private readonly resource: Resource,
    private readonly delivery: Delivery,
    private readonly context: DriverContext,
  ) {
    this.files = new Folder(resource.location);
    this.staging = join(resource.location, STAGING);
  }

  private async inspect(changes: readonly Change[]): Promise<Map<string, Standing>> {
    await requireFolder(this.resource);
    const touched = new Set(pathsOf(changes));
    const standings = new Map<string, Standing>();
    for (const { path, old, new: next } of changes) {
      const isHuge = ((await this.files.stat(path))?.size ?? 0) > MAX_FILE_BYTES;
      const found = isHuge ? null : versionOf(await this.files.read(path));
      const isBlocked = isHuge || (next && (await isObstructed(this.files, path, touched)));
      const standing = sameVersion(found, next) ? 'new' : sameVersion(found, old) ? 'old' : 'dirty';
      standings.set(path, isBlocked ? 'dirty' : standing);
    }
    return standings;
  }

  private async requireClean(changes: readonly Change[]): Promise<Map<string, Standing>> {
    const standings = await this.inspect(changes);
    requireNoneDirty(
      standings,
      'dirty_folder',
      `content in ${this.files.root} that the plan has not seen`,
    );
    return standings;
  }

  /** Once a landing has begun, only a change to one of its own files stops it. */
  async drift(open?: Intent): Promise<string | undefined> {
    const { revision, changes } = this.delivery;
    const printsOf = (entries: ListedFile[]): Map<string, string> =>
      new Map(entries.map(({ path, mode, hash }) => [path, mode + hash]));
    const then = printsOf(await loadSnapshot(this.context.db, revision));
    const now = printsOf(await readFolder(this.resource, this.context));
    const hasBegun = open && (await this.hasBegun(open));
    const suspects = hasBegun
      ? having(await this.inspect(changes), 'dirty')
      : [...then.keys(), ...now.keys()];
    const moved = [...new Set(suspects)].filter((path) => then.get(path) !== now.get(path));
    if (moved.length === 0) return undefined;
    return `In the folder ${this.files.root}, ${listSome(moved)} changed since the checks ran.`;
  }

  async prepare(): Promise<Omit<Intent, 'resource'>> {
    return { alreadyThere: having(await this.requireClean(this.delivery.changes), 'new') };
  }

  /** A file that is replaced keeps its owner and its permissions, apart from a change to "executable". */
  private async stage({ path, old, new: version }: Change): Promise<void> {
    if (!version) return;
    const { mode, hash } = version;
    await new Folder(this.staging).write(path, {
      mode,
      bytes: requireContent(this.delivery.contents, hash),
    });
    const stats = await this.files.stat(path);
    if (mode === '120000' || !stats?.isFile()) return;
    const file = join(this.staging, path);
    const executable = mode === '100755' ? (stats.mode & 0o444) >> 2 : 0;
    if (process.getuid?.() === 0) await chown(file, stats.uid, stats.gid);
    await chmod(file, old?.mode === mode ? stats.mode & 0o777 : (stats.mode & 0o666) | executable);
  }

  private async place(changes: readonly Change[]): Promise<void> {
    await mkdir(this.staging, { recursive: true });
    for (const name of await readdir(this.staging))
      await rm(join(this.staging, name), { recursive: true });
    for (const change of changes) await this.stage(change);
    // After the slow part, so that a person's save has little time to slip past it.
    await this.requireClean(changes);
    await moveIntoPlace(this.files, this.staging, changes);
    await rm(this.staging, { recursive: true });
  }

  async land(): Promise<Landed> {
    await requireFolder(this.resource);
    await this.place(this.delivery.changes);
    return {};
  }

  private async written({ alreadyThere }: Intent): Promise<Change[]> {
    const { changes } = this.delivery;
    const standings = await this.inspect(changes);
    return changes.filter(
      ({ path }) => standings.get(path) === 'new' && !alreadyThere?.includes(path),
    );
  }

  private async hasBegun(intent: Intent): Promise<boolean> {
    return existsSync(this.staging) || (await this.written(intent)).length > 0;
  }

  /** A person may have edited some of the files since, so not all need be as they were written. */
  async outcome(intent: Intent): Promise<Landed | undefined> {
    const isWhole = having(await this.inspect(this.delivery.changes), 'old').length === 0;
    return isWhole && !existsSync(this.staging) && (await this.hasBegun(intent)) ? {} : undefined;
  }

  async undo(intent: Intent): Promise<undefined> {
    if (await this.hasBegun(intent)) await this.place(invert(await this.written(intent)));
  }
}
