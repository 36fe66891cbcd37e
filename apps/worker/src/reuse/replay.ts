import { clip, foldersOf, isWithin } from '@coppice/core/base';
import type { Change, Observation } from '@coppice/core/content';
import { hashesOf, pathsOf, sameVersion } from '@coppice/core/content';
import type { ScriptStep, ToolCall } from '@coppice/core/plan';
import { callTitle, listIgnored } from '@coppice/core/plan';
import type { Present } from '@coppice/core/reuse';
import { affectedPaths } from '@coppice/core/reuse';
import type { Edit, LoadContents, Replacement } from '../files/edits';
import { toEdit, versionOf } from '../files/edits';
import type { RunIo } from '../run/run-io';
import { editFile } from '../tools/edit-file';
import { invoke } from '../tools/invoke';
import { moveFile } from '../tools/move-file';
import { readFile } from '../tools/read-file';
import { runCommand } from '../tools/run-command';
import type { Call } from '../tools/tool';
import { REPLAYED_TOOLS, WRITING } from '../tools/toolsets';
import type { Workspace } from '../workspace/workspace';
import { describeTextChange } from './patches';
import { refit } from './refit';
import { maskResult, partShown } from './same-result';
import { recordedStep } from './script';

/** Where a script is played. */
export interface ReplayIo extends Pick<RunIo, 'workspace' | 'signal'> {
  loadContents: LoadContents;
  /** Takes an edit that is in the workspace as part of its content, though of no plan's yet. */
  stage(edit: Edit): Promise<void>;
}

export interface ReplaySetting
  extends Pick<Present, 'differences' | 'strict'>,
    Pick<Call, 'step' | 'limits' | 'room'> {
  isFinished: boolean;
  /** Whether other people's commits are among the differences. */
  hasTargetMoved: boolean;
  requiredChecks: readonly string[];
}

export interface Replayed {
  /** The script as it came out now. Its changes are staged. */
  script: ScriptStep[];
  /** Files that the actor saw, or overwrote, and that are otherwise now. */
  changedFiles: string[];
  /** Other results that are new to it, each as a paragraph for it. */
  changedResults: string[];
  /** Changes of its own that could not be made again, likewise. */
  lostChanges: string[];
}

const MAX_SHOWN = 4000;

export function showsAnythingNew({ changedFiles, changedResults, lostChanges }: Replayed): boolean {
  return changedFiles.length + changedResults.length + lostChanges.length > 0;
}

/** Makes a run's calls again with no actor. It goes on past anything new, to keep all the work that fits. */
class Replay {
  private readonly result: Replayed = {
    script: [],
    changedFiles: [],
    changedResults: [],
    lostChanges: [],
  };

  constructor(
    private readonly setting: ReplaySetting,
    private readonly io: ReplayIo,
  ) {}

  async play(script: readonly ScriptStep[]): Promise<Replayed> {
    const lastWrite = script.findLastIndex(({ changes }) => changes.length > 0);
    for (const [at, step] of script.entries()) {
      this.io.signal.throwIfAborted();
      const { call } = step;
      if (!call || this.isBoundToRepeat(step)) await this.takeFromRecord(step);
      else if (WRITING.some(({ name }) => name === call.name)) await this.writeAgain(step, call);
      // What an actor saw after its last write cannot have shaped its changes.
      else
        await this.lookAgain(
          step,
          call,
          this.setting.isFinished && lastWrite >= 0 && at >= lastWrite,
        );
    }
    return { ...this.result, changedFiles: [...new Set(this.result.changedFiles)] };
  }

  private isRequiredCheck(call: ToolCall | null): boolean {
    const { command } =
      (call?.name === runCommand.name && (call.input as { command?: unknown })) || {};
    return (
      typeof command === 'string' &&
      this.setting.requiredChecks.some((it) => it.trim() === command.trim())
    );
  }

  /** A command that there is no use in running: nothing differs, or the checks will run it anyway. */
  private isBoundToRepeat({ call, changes, observed }: ScriptStep): boolean {
    if (call?.name !== runCommand.name) return false;
    if (this.isRequiredCheck(call) && changes.length === 0) return true;
    const isSameBase = this.setting.differences?.length === 0 && !showsAnythingNew(this.result);
    return isSameBase && listIgnored(observed).length === 0;
  }

  private async takeFromRecord(step: ScriptStep): Promise<void> {
    const { differences, strict } = this.setting;
    if (!step.call && !differences)
      this.noteResult('The commit that you worked on is gone, so any file may differ.');
    for (const seen of step.call ? [] : step.observed) {
      this.result.changedFiles.push(...affectedPaths(seen, differences ?? [], strict));
    }
    this.result.script.push({ ...step, changes: await this.merge(step.changes) });
  }

  private noteResult(paragraph: string): void {
    if (!this.result.changedResults.includes(paragraph)) this.result.changedResults.push(paragraph);
  }

  private async findObjection(replacement: Replacement): Promise<string | undefined> {
    const { workspace } = this.io;
    const { limits } = this.setting;
    const refusal = limits && workspace.judge(toEdit([replacement]), limits);
    return refusal?.message ?? (await workspace.findObstacle(replacement.path));
  }

  /** Puts recorded changes onto the files as they are now. Returns the part that fitted. */
  private async merge(changes: readonly Change[]): Promise<Change[]> {
    if (changes.length === 0) return [];
    const { workspace, loadContents } = this.io;
    const { changedFiles, lostChanges } = this.result;
    const contents = await loadContents(hashesOf(changes));
    const replacements: Replacement[] = [];
    for (const change of changes) {
      const present = await workspace.read(change.path);
      if (!sameVersion(versionOf(present), change.old)) changedFiles.push(change.path);
      const { fitting, rejected } = await refit(change, present, contents);
      const objection =
        fitting &&
        ((await this.findObjection(fitting)) ?? (await findBlocker(workspace, fitting, changes)));
      if (objection)
        lostChanges.push(`Your change to ${change.path} is not in place: ${objection}`);
      else if (fitting) replacements.push(fitting);
      if (rejected) {
        lostChanges.push(
          `This change of yours to ${change.path} is not in place, since the same part has changed under it:\n${clip(rejected, MAX_SHOWN)}`,
        );
      }
    }
    const edit = toEdit(replacements);
    await workspace.write(edit);
    await this.io.stage(edit);
    return edit.changes;
  }

  private async call(call: ToolCall): Promise<ScriptStep> {
    const { workspace, signal } = this.io;
    const { step, limits, room } = this.setting;
    const observed: Observation[] = [];
    const inbox = { replyTo: () => undefined };
    const context = {
      workspace,
      signal,
      inbox,
      step,
      limits,
      room,
      observed,
      hash: '',
      reasoning: '',
      isReplay: true,
    };
    const outcome = await invoke(REPLAYED_TOOLS, call, context, false);
    if (outcome.kind !== 'result') throw new Error(`${call.name} cannot be replayed.`);
    const { output, failed = false, edit } = outcome;
    if (edit) await this.io.stage(edit);
    return { call, output: clip(output, room), failed, changes: edit?.changes ?? [], observed };
  }

  /** Whether replacing or deleting whole files again could throw away lines that the actor never dropped. */
  private async wouldClobber({ changes }: ScriptStep, { name }: ToolCall): Promise<boolean> {
    if (name === editFile.name || name === moveFile.name) return false;
    const mayHaveKept = this.setting.hasTargetMoved || showsAnythingNew(this.result);
    if (changes.length === 0) return mayHaveKept;
    for (const { path, old } of changes) {
      const present = versionOf(await this.io.workspace.read(path));
      if (!sameVersion(present, old) && (mayHaveKept || !old || !present)) return true;
    }
    return false;
  }

  private async writeAgain(step: ScriptStep, call: ToolCall): Promise<void> {
    // A write that was refused left nothing.
    if (step.failed) return;
    const again = (await this.wouldClobber(step, call)) ? undefined : await this.call(call);
    if (again && !again.failed) {
      this.result.script.push(again);
      return;
    }
    const changes = await this.merge(step.changes);
    const lost = step.changes.filter(({ path }) => !pathsOf(changes).includes(path));
    // It is asked again if a file that it could not write changes once more.
    this.result.script.push(
      recordedStep(
        changes,
        pathsOf(lost).map((path) => ({ kind: 'file', path })),
      ),
    );
  }

  private async isSame(step: ScriptStep, again: ScriptStep, call: ToolCall): Promise<boolean> {
    if (maskResult(call, step.output) === maskResult(call, again.output)) return true;
    const part = partShown(step);
    const seen = again.observed.at(-1);
    const file = part && seen?.kind === 'file' ? await this.io.workspace.read(seen.path) : null;
    return (
      file !== null &&
      `\n${this.io.workspace.secrets.redact(file.bytes.toString())}`.includes(`\n${part}`)
    );
  }

  private async lookAgain(step: ScriptStep, call: ToolCall, onlyStatus: boolean): Promise<void> {
    const again = await this.call(call);
    const isExcused = this.isRequiredCheck(call) || (onlyStatus && again.failed === step.failed);
    const isSame = await this.isSame(step, again, call);
    // Lines that have only moved are looked for again next time.
    this.result.script.push(isSame ? { ...again, output: step.output } : again);
    if (isSame || isExcused) return;
    this.describe(step, again, call);
    // It may have needed the network. What it wrote then is better than nothing.
    const isLost =
      call.name === runCommand.name && again.failed && !step.failed && again.changes.length === 0;
    if (isLost) this.result.script.push(recordedStep(await this.merge(step.changes)));
  }

  private describe(step: ScriptStep, again: ScriptStep, call: ToolCall): void {
    const tracked = this.setting.differences?.filter(({ isIgnored }) => !isIgnored) ?? [];
    const files = call.name === readFile.name ? again.observed : [];
    const paths = files.flatMap((seen) =>
      seen.kind === 'file' && !seen.isIgnored ? affectedPaths(seen, tracked, false) : [],
    );
    this.result.changedFiles.push(...paths);
    if (paths.length > 0) return;
    const change = describeTextChange(
      maskResult(call, step.output),
      maskResult(call, again.output),
    );
    const note = call.name === runCommand.name ? ', run again with no network,' : '';
    this.noteResult(
      `Your call "${callTitle(call)}"${note} now gives another result:\n${clip(change, MAX_SHOWN)}`,
    );
  }
}

/** Why a file cannot be put at its path, if a folder is there, or a file where it needs a folder. */
async function findBlocker(
  workspace: Workspace,
  { path, old, new: next }: Replacement,
  together: readonly Change[],
): Promise<string | undefined> {
  if (!next || old) return undefined;
  const removed = pathsOf(together.filter((change) => !change.new));
  for (const folder of foldersOf(path).filter((it) => !removed.includes(it))) {
    const facts = await workspace.stat(folder);
    if (facts && facts.kind !== 'folder') return `${folder} is a file.`;
  }
  if ((await workspace.stat(path))?.kind !== 'folder') return undefined;
  const isHeld = workspace.paths().some((it) => isWithin(it, path) && !removed.includes(it));
  return isHeld ? 'It is a folder now.' : undefined;
}

export function replay(
  script: readonly ScriptStep[],
  setting: ReplaySetting,
  io: ReplayIo,
): Promise<Replayed> {
  return new Replay(setting, io).play(script);
}
