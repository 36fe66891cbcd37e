import type { WriteLimits } from '@coppice/core/base';
import { clip, listSome } from '@coppice/core/base';
import type { Change, Observation } from '@coppice/core/content';
import { combine, invert, pathsOf, sameVersion } from '@coppice/core/content';
import type { ScriptStep, ToolCall } from '@coppice/core/plan';
import { callTitle, listIgnored } from '@coppice/core/plan';
import { affectedPaths } from '@coppice/core/reuse';
import type { Edit } from '../files/edits';
import { toEdit, versionOf } from '../files/edits';
import { wasRefusedNetwork } from '../isolation/output';
import { editFile } from '../tools/edit-file';
import { invoke } from '../tools/invoke';
import { moveFile } from '../tools/move-file';
import { readFile } from '../tools/read-file';
import { pathsRequestedBy, REQUEST_PATHS } from '../tools/request-paths';
import { runCommand } from '../tools/run-command';
import { runSql } from '../tools/run-sql';
import { REPLAYED_TOOLS, WRITING } from '../tools/toolsets';
import { mergeRecorded } from './merge-changes';
import { describeTextChange } from './patches';
import type { Replayed, ReplayIo, ReplaySetting } from './replayed';
import { showsAnythingNew } from './replayed';
import { arePartsStillThere, isSameOutput, maskResult } from './same-result';
import { recordedStep } from './script';

const MAX_SHOWN = 4000;

/** A call that has been made again. Its edit is in the workspace, and not yet staged. */
interface Repeat extends ScriptStep {
  edit: Edit;
}

function isAboutSql({ call }: ScriptStep): boolean {
  return call?.name === runSql.name;
}

/** Makes a run's calls again with no actor. It goes on past anything new, to keep all the work that fits. */
class Replay {
  private readonly result: Replayed = {
    script: [],
    changedFiles: [],
    changedResults: [],
    lostChanges: [],
    isUncertain: false,
  };
  /** A file was read in parts that are the same, and has changed elsewhere. */
  private hasReadAround = false;
  /** Paths that the run had not been granted yet, so that a call that was undone for them is undone again. */
  private withheld: readonly string[] = [];

  constructor(
    private readonly setting: ReplaySetting,
    private readonly io: ReplayIo,
  ) {}

  async play(script: readonly ScriptStep[]): Promise<Replayed> {
    const lastWrite = script.findLastIndex(({ changes }) => changes.length > 0);
    const requested = script.flatMap(({ call }) => pathsRequestedBy(call));
    this.withheld = this.setting.granted?.filter((path) => requested.includes(path)) ?? [];
    for (const [at, step] of script.entries()) {
      this.io.signal.throwIfAborted();
      const { call } = step;
      // What a command printed after the last write is taken for a trial of the work.
      const isTrial = this.setting.isFinished && lastWrite >= 0 && at >= lastWrite;
      if (!call) await this.takeFromRecord(step);
      else if (call.name === REQUEST_PATHS) this.grant(step);
      else if (this.isBoundToRepeat(step, call, isTrial)) await this.takeAsItWas(step);
      else if (WRITING.some(({ name }) => name === call.name)) await this.writeAgain(step, call);
      else if (call.name === runCommand.name) await this.runAgain(step, call, isTrial);
      else await this.lookAgain(step, call);
    }
    return { ...this.result, changedFiles: [...new Set(this.result.changedFiles)] };
  }

  private grant(step: ScriptStep): void {
    const paths = step.failed ? [] : pathsRequestedBy(step.call);
    this.withheld = this.withheld.filter((path) => !paths.includes(path));
    this.result.script.push(step);
  }

  private get limits(): WriteLimits | null {
    const { limits } = this.setting;
    const own = limits?.writes.at(-1)?.filter((path) => !this.withheld.includes(path));
    return limits && own ? { ...limits, writes: [...limits.writes.slice(0, -1), own] } : limits;
  }

  private isRequiredCheck({ name, input }: ToolCall): boolean {
    const { command } = (name === runCommand.name && (input as { command?: unknown })) || {};
    return (
      typeof command === 'string' &&
      this.setting.requiredChecks.some((it) => it.trim() === command.trim())
    );
  }

  private isLeftToChecks(call: ToolCall, isTrial: boolean): boolean {
    return this.isRequiredCheck(call) && (isTrial || !this.setting.isEarly);
  }

  private affected({ observed }: ScriptStep): string[] {
    const { differences = [], strict } = this.setting;
    return observed.flatMap((seen) => affectedPaths(seen, differences, strict));
  }

  /** Whether there is no use in making a costly call: nothing that it rests on differs, or the checks will make it. */
  private isBoundToRepeat(step: ScriptStep, call: ToolCall, isTrial: boolean): boolean {
    const { differences } = this.setting;
    if (isAboutSql(step)) return differences !== undefined && this.affected(step).length === 0;
    if (call.name !== runCommand.name || listIgnored(step.observed).length > 0) return false;
    if (this.isLeftToChecks(call, isTrial) && step.changes.length === 0) return true;
    return differences?.length === 0 && !showsAnythingNew(this.result);
  }

  private async takeAsItWas(step: ScriptStep): Promise<void> {
    const { changes } = step;
    // A database's script is no file of the workspace.
    if (isAboutSql(step)) await this.io.stage({ changes, contents: new Map() });
    this.result.script.push(
      isAboutSql(step) ? step : { ...step, changes: await this.merge(changes) },
    );
  }

  private async takeFromRecord(step: ScriptStep): Promise<void> {
    if (!this.setting.differences)
      this.noteResult('The commit that you worked on is gone, so any file may differ.');
    this.result.changedFiles.push(...this.affected(step));
    this.result.script.push({ ...step, changes: await this.merge(step.changes) });
  }

  private noteResult(paragraph: string): void {
    if (!this.result.changedResults.includes(paragraph)) this.result.changedResults.push(paragraph);
  }

  private async merge(recorded: readonly Change[]): Promise<Change[]> {
    if (recorded.length === 0) return [];
    const { changes, moved, lost } = await mergeRecorded(recorded, this.setting.limits, this.io);
    this.result.changedFiles.push(...moved);
    this.result.lostChanges.push(...lost);
    return changes;
  }

  private async repeat(call: ToolCall): Promise<Repeat> {
    const { workspace, signal } = this.io;
    const { step, room } = this.setting;
    const { limits } = this;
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
    const { output, failed = false, edit = toEdit([]) } = outcome;
    return { call, output: clip(output, room), failed, changes: edit.changes, observed, edit };
  }

  private async accept({ edit, ...step }: Repeat): Promise<void> {
    if (edit.changes.length > 0) await this.io.stage(edit);
    this.result.script.push(step);
  }

  /**
   * Whether a whole file that the actor wrote may hold lines that it only copied from the old one.
   * Otherwise a fresh run would overwrite the new file just the same.
   */
  private get mayHaveCopied(): boolean {
    return this.setting.hasTargetMoved || this.hasReadAround || showsAnythingNew(this.result);
  }

  private async findMoved(
    changes: readonly Change[],
  ): Promise<{ change: Change; isThere: boolean }[]> {
    const moved = [];
    for (const change of changes) {
      const present = versionOf(await this.io.workspace.read(change.path));
      const isAsExpected = sameVersion(present, change.old) || sameVersion(present, change.new);
      if (!isAsExpected) moved.push({ change, isThere: present !== null });
    }
    return moved;
  }

  private async wouldClobber({ changes }: ScriptStep, { name }: ToolCall): Promise<boolean> {
    if (name === editFile.name || name === moveFile.name) return false;
    if (changes.length === 0) return this.mayHaveCopied;
    return (await this.findMoved(changes)).some(
      ({ change, isThere }) => this.mayHaveCopied || !change.old || !isThere,
    );
  }

  private async writeAgain(step: ScriptStep, call: ToolCall): Promise<void> {
    // A write that was refused left nothing.
    if (step.failed) return;
    const again = (await this.wouldClobber(step, call)) ? undefined : await this.repeat(call);
    if (again && !again.failed) return this.accept(again);
    const changes = await this.merge(step.changes);
    const lost = pathsOf(step.changes).filter((path) => !pathsOf(changes).includes(path));
    // It is asked again if a file that it could not write changes once more.
    this.result.script.push(
      recordedStep(
        changes,
        lost.map((path) => ({ kind: 'file', path })),
      ),
    );
  }

  private async runAgain(step: ScriptStep, call: ToolCall, isTrial: boolean): Promise<void> {
    const { mayHaveCopied } = this;
    const moved = await this.findMoved(step.changes);
    const again = await this.repeat(call);
    if (wasRefusedNetwork(again.output) && !wasRefusedNetwork(step.output)) {
      await this.io.workspace.discard();
      this.result.isUncertain = true;
      return this.takeFromRecord(step);
    }
    await this.accept(again);
    const hasSameStatus = again.failed === step.failed;
    const isExcused =
      this.isLeftToChecks(call, isTrial) ||
      (hasSameStatus && (isTrial || this.isRequiredCheck(call)));
    if (
      !isExcused &&
      !(await isSameOutput(step, again, this.setting.differences, this.io.workspace))
    )
      this.describe(step, again, call);

    const written = new Map(again.changes.map((change) => [change.path, change]));
    const hasBroken = again.failed && !step.failed;
    const missed = hasBroken
      ? step.changes
      : moved.filter(({ isThere }) => isThere).map(({ change }) => change);
    this.noteMissed(
      call,
      pathsOf(missed).filter((path) => !written.has(path)),
    );
    // Writing the very same bytes over a file that has changed takes no account of that change.
    const clobbered = moved
      .map(({ change }) => change)
      .filter(
        (it) => written.has(it.path) && sameVersion(written.get(it.path)?.new ?? null, it.new),
      );
    if (mayHaveCopied && clobbered.length > 0) await this.mergeInstead(clobbered, again.edit);
  }

  private noteMissed(call: ToolCall, paths: string[]): void {
    if (paths.length === 0) return;
    this.result.changedFiles.push(...paths);
    this.result.lostChanges.push(
      `Your call "${callTitle(call)}" no longer changes ${listSome(paths)}.`,
    );
  }

  /** Takes back what a command has just written to some files, and merges its recorded changes to them. */
  private async mergeInstead(recorded: Change[], { changes, contents }: Edit): Promise<void> {
    const undo = {
      changes: invert(changes.filter(({ path }) => pathsOf(recorded).includes(path))),
      contents,
    };
    await this.io.workspace.write(undo);
    await this.io.stage(undo);
    this.result.script.push(
      recordedStep(combine([...undo.changes, ...(await this.merge(recorded))])),
    );
  }

  private async lookAgain(step: ScriptStep, call: ToolCall): Promise<void> {
    const again = await this.repeat(call);
    if (maskResult(call, step.output) === maskResult(call, again.output)) return this.accept(again);
    if (await arePartsStillThere(step, again, this.io.workspace)) {
      this.hasReadAround = true;
      // The same lines are looked for next time.
      return this.accept({ ...again, output: step.output });
    }
    await this.accept(again);
    this.describe(step, again, call);
    if (again.changes.length === 0) this.noteMissed(call, pathsOf(step.changes));
  }

  private describe(step: ScriptStep, again: ScriptStep, call: ToolCall): void {
    const tracked = this.setting.differences?.filter(({ isIgnored }) => !isIgnored) ?? [];
    const files = call.name === readFile.name ? again.observed : [];
    const paths = files.flatMap((seen) =>
      seen.kind === 'file' && !seen.isIgnored ? affectedPaths(seen, tracked, false) : [],
    );
    this.result.changedFiles.push(...paths);
    if (paths.length > 0) return;
    const [then, now] = [maskResult(call, step.output), maskResult(call, again.output)];
    const change =
      then === now ? describeTextChange(step.output, again.output) : describeTextChange(then, now);
    const note = call.name === runCommand.name ? ', run again with no network,' : '';
    this.noteResult(
      `Your call "${callTitle(call)}"${note} now gives another result:\n${clip(change, MAX_SHOWN)}`,
    );
  }
}

export function replay(
  script: readonly ScriptStep[],
  setting: ReplaySetting,
  io: ReplayIo,
): Promise<Replayed> {
  return new Replay(setting, io).play(script);
}
