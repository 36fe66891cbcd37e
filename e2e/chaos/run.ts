import { chmodSync, mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { makeRepository } from '../scenarios/support/repository';
import { type Chance, chanceOf } from './chance';
import { FAULTS, type Wave } from './faults';
import { Fleet, KEY_VARIABLE } from './fleet';
import { type Provider, startProvider } from './provider';
import { type Case, Reviewer } from './reviewer';
import { FIRST_FILES, ordersOf, PROJECT } from './workload';

const PLANS_A_FAULT = 3;
/** A long run has larger waves, since each fault takes seconds to recover from. */
const MAX_FAULTS = 90;
const MAX_OPEN_PLANS = 8;
/** The run is bounded by progress, so a slow machine makes it longer and not red. */
const STALL_MS = 120_000;
const SETTINGS = { 'worker.lease-seconds': 4, 'plan.concurrency': 8, 'actor.default': 'scripted' };
const PROGRESS =
  "SELECT coalesce(sum(model_calls), 0) + count(*) FILTER (WHERE state = 'applied') AS count FROM plans";

export interface Options {
  seed: number;
  plans: number;
  /** With no faults, which tests the workload's idea of an undisturbed run. */
  calm: boolean;
}

/** Plans are let in as the faults go by, so that the last fault finds as much work as the first. */
export class Run {
  readonly folder = realpathSync(mkdtempSync(join(tmpdir(), 'coppice-chaos-')));
  /** Every process of the run has this in its command line or its working folder. */
  readonly mark = basename(this.folder);
  readonly fleet = new Fleet(this.folder);
  readonly chance: Chance;
  readonly cases: Case[] = [];
  readonly repositories: ReturnType<typeof makeRepository>[] = [];
  readonly strikes: { fault: string; hit: number }[] = [];
  readonly freezes: { worker: string; from: number; to: number }[] = [];
  provider: Provider;
  reviewer: Reviewer;
  private progress = { count: 0, at: Date.now() };

  constructor(readonly options: Options) {
    this.chance = chanceOf(options.seed);
    // Under root, PostgreSQL runs as another user, who has to reach its folder.
    chmodSync(this.folder, 0o711);
  }

  async prepare(): Promise<void> {
    await this.fleet.start();
    this.provider = await startProvider(this.mark);
    this.reviewer = new Reviewer(this.fleet);
    const definitions: object[] = [
      this.provider.model.actor('scripted', { api_key_env: KEY_VARIABLE }),
    ];
    for (const order of ordersOf(this.chance, this.options.plans)) {
      const project = `project-${order.repository}`;
      if (!this.repositories[order.repository]) {
        const repository = makeRepository(this.folder, FIRST_FILES);
        // Every other one is a remote, whose files follow a push so that the same verdicts apply.
        repository.git('config', 'receive.denyCurrentBranch', 'updateInstead');
        const location = `${order.repository % 2 ? 'file://' : ''}${repository.path}`;
        const resources = [{ name: 'app', type: 'git-checkout', location, apply: 'merge' }];
        this.repositories.push(repository);
        definitions.push({ name: project, resources, ...PROJECT });
      }
      const checkout = this.repositories[order.repository].path;
      this.cases.push({ order, project, checkout, approved: [] });
    }
    const { api } = this.reviewer;
    await api.sync({ files: definitions.map((it) => ({ source: JSON.stringify(it) })) });
    for (const [key, value] of Object.entries(SETTINGS)) await api.settings.set({ key, value });
  }

  private get isStalled(): boolean {
    return Date.now() - this.progress.at > STALL_MS;
  }

  /** Waits for something, as long as there are open plans and they are getting anywhere. */
  readonly lookFor = async <Found>(look: () => Found | Promise<Found>, everyMs = 40) => {
    while (this.reviewer.open.size > 0 && !this.isStalled) {
      const found = await look();
      if (found) return found;
      await pause(everyMs);
    }
    return undefined;
  };

  /** A number that grows with each recorded reply and each landing. */
  async countProgress(): Promise<number> {
    return Number((await this.fleet.query(PROGRESS))[0].count);
  }

  private async watchProgress(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      const count = await this.countProgress().catch(() => this.progress.count);
      if (count !== this.progress.count) this.progress = { count, at: Date.now() };
      await pause(1000);
    }
  }

  /** Hands plans to the reviewer, who starts them. */
  admit(cases: Case[]): void {
    for (const it of cases) this.reviewer.open.add(it);
  }

  private async strike(fault: string, number: number, wave: Wave): Promise<void> {
    const hit = await FAULTS[fault](this, wave);
    this.strikes.push({ fault, hit });
    print(`  ${String(number + 1).padStart(3)}. ${fault}: ${hit > 0 ? `hit ${hit}` : 'missed'}`);
  }

  async play(): Promise<void> {
    const { cases, reviewer } = this;
    const kinds = Object.keys(FAULTS);
    const count = Math.max(
      kinds.length,
      Math.min(MAX_FAULTS, Math.floor(cases.length / PLANS_A_FAULT)),
    );
    const over = new AbortController();
    const background = [reviewer.work(over.signal), this.watchProgress(over.signal)];
    const share = (number: number) => Math.ceil((cases.length * number) / count);
    try {
      for (const [number, fault] of this.chance.deal(kinds, count, 'fault').entries()) {
        await this.lookFor(() => reviewer.open.size < MAX_OPEN_PLANS);
        if (this.isStalled) return;
        const wave = { cases: cases.slice(share(number), share(number + 1)), label: `${number}` };
        if (this.options.calm) this.admit(wave.cases);
        else await this.strike(fault, number, wave);
      }
      await this.lookFor(() => false);
    } finally {
      over.abort();
      await Promise.all(background);
    }
  }

  async stop(): Promise<void> {
    await this.fleet.stop();
    this.provider?.model.stop();
  }
}

export function print(line: string): void {
  process.stdout.write(`${line}\n`);
}
