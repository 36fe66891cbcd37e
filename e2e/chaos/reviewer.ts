import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { clientAt } from '../support/api-client';
import type { Fleet } from './fleet';
import { ANSWER, CORRECTION, MESSAGE, type Order, OTHER_RED } from './workload';

/** The errors that a fault may rightly hand to a person. Any other leaves its plan stuck. */
const RESUMABLE = ['no_credit', 'crash_loop', 'child_failed', 'conflict'];

const NEEDING_ATTENTION = `
  SELECT plan_id AS id, root_plan_id AS root FROM plans
  WHERE (waiting_for IN ('approval', 'answer') OR state = 'errored' OR plan_id = ANY($1))
    AND root_plan_id = ANY($2)`;

export interface Case {
  order: Order;
  project: string;
  checkout: string;
  id?: string;
  variantId?: string;
  /** What its order has the reviewer do besides has been done. */
  hasDoneMore?: boolean;
  /** The patch behind each approval of its apply gate, noted before the approval was sent. */
  approved: string[];
  /** Its files were in the checkout while no approval had been sent. */
  landedEarly?: boolean;
  corrected?: boolean;
  /** The reviewer has no more to do for it. */
  closed?: boolean;
}

export const rootsOf = ({ id, variantId }: Case) => [id, variantId].filter(Boolean);

/** The person: starts, answers, corrects and approves plans over HTTP, and retries through outages. */
export class Reviewer {
  readonly api;
  readonly counts = { gates: 0, answers: 0, resumes: 0 };
  /** Refusals that no fault explains. */
  readonly surprises = new Set<string>();
  readonly open = new Set<Case>();
  writesInFlight = 0;
  /** Requests that the web process never answered. */
  dropped = 0;

  constructor(private readonly fleet: Fleet) {
    this.api = clientAt(fleet.origin, fleet.token, async (request) => {
      const writes = Number(request.method !== 'GET');
      this.writesInFlight += writes;
      try {
        return await fetch(request);
      } catch (error) {
        this.dropped += 1;
        throw error;
      } finally {
        this.writesInFlight -= writes;
      }
    });
  }

  async work(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      const tasks = await this.tasks().catch(() => []);
      await Promise.all(tasks.map((task) => task.catch((error) => this.note(error))));
      await pause(150);
    }
  }

  /** An outage or a lost race needs no answer: the next round sees what is still to do. */
  private note({ status, message }): void {
    const isOutage = status === undefined || (status >= 500 && this.fleet.isDatabaseShaken);
    if (!isOutage && status !== 409) this.surprises.add(`The API answered ${status}: ${message}`);
  }

  private async tasks(): Promise<Promise<void>[]> {
    // Asking the API about every plan this often would take half of the machine.
    const ended = await this.fleet.query(
      "SELECT plan_id FROM plans WHERE plan_id = ANY($1) AND state IN ('applied', 'cancelled')",
      [[...this.open].flatMap(rootsOf)],
    );
    for (const it of this.open) {
      if (
        it.closed ||
        (it.id && rootsOf(it).every((id) => ended.some(({ plan_id }) => plan_id === id)))
      )
        this.open.delete(it);
    }
    const cases = [...this.open];
    const watched = cases.filter(
      ({ order, corrected, hasDoneMore }) => order.early && !corrected && !hasDoneMore,
    );
    const rows = await this.fleet.query(
      NEEDING_ATTENTION,
      [watched, cases].map((some) => some.flatMap(rootsOf)),
    );
    const caseOf = (root: string) => cases.find((it) => rootsOf(it).includes(root));
    return [
      ...cases.filter(({ id }) => !id).map((it) => this.start(it)),
      ...rows.map(({ id, root }) => this.attend(caseOf(root), id)),
    ];
  }

  private async start(it: Case): Promise<void> {
    const { name: key, intent, profile } = it.order;
    it.id = (await this.api.plans.do({ intent, profile, key, project: it.project })).plan_id;
  }

  private async attend(it: Case, plan: string): Promise<void> {
    const { plans } = this.api;
    const view = await plans.get({ plan });
    const { waiting, error, state, steps } = view;
    const { corrects, early, withheld, also } = it.order;
    const isLastGate = rootsOf(it).includes(plan) && waiting?.gate === 'apply';
    const isDone = steps.some(({ key, status }) => key === corrects && status === 'done');
    if (state === 'errored') {
      if (!RESUMABLE.includes(error.code)) return void Object.assign(it, { closed: true });
      await plans.resume({ plan });
      this.counts.resumes += 1;
    } else if (corrects && !it.corrected && (isLastGate || (early && isDone))) {
      await this.correct(it);
    } else if (
      also &&
      !it.hasDoneMore &&
      (isLastGate || (early && steps[0]?.status === 'running'))
    ) {
      await this.doMore(it, view);
    } else if (waiting?.for === 'answer') {
      await plans.answer({ plan, text: ANSWER, expect: waiting.hash });
      this.counts.answers += 1;
    } else if (isLastGate && withheld) {
      it.closed = true;
    } else if (waiting?.for === 'approval') {
      // The original is approved just after its variant, so that the two race to land.
      if (isLastGate && plan !== it.variantId && it.variantId && it.approved.length === 0) return;
      const patch = isLastGate && (await this.readChanges(it, plan));
      await plans.approve({ plan, expect: waiting.hash }).catch((refusal) => {
        if (isLastGate && refusal.status === 409)
          it.approved.splice(it.approved.lastIndexOf(patch), 1);
        throw refusal;
      });
      this.counts.gates += 1;
    }
  }

  private async readChanges(it: Case, plan: string): Promise<string> {
    it.landedEarly ||= it.approved.length === 0 && existsSync(join(it.checkout, it.order.name));
    const { patch } = await this.api.plans.diff({ plan });
    it.approved.push(patch);
    return patch;
  }

  /** An earlier request may have been carried out, though its answer was lost. The plan shows that. */
  private async doMore(it: Case, { plan_id: plan, messages, steps, variants }): Promise<void> {
    const { plans } = this.api;
    const { also, name } = it.order;
    if (also === 'say' && messages.length === 0)
      await plans.say({ plan, text: MESSAGE, step: 'log' });
    if (also === 'edit' && steps.length === 1) {
      const files = [
        { path: `${name}/by-hand`, old: null, new: { mode: '100644', content: btoa('mine\n') } },
      ];
      await plans.push({ plan, files });
    }
    if (also === 'try')
      it.variantId =
        variants[0] ??
        (await plans.try({ decision: `${plan}/colour`, choose: [OTHER_RED] })).plans[0].plan_id;
    it.hasDoneMore = true;
  }

  /** A correction whose answer was lost may have been made, so this looks before it sends. */
  private async correct(it: Case): Promise<void> {
    const decision = `${it.id}/${it.order.corrects}`;
    const shown = await this.api.decisions.explain({ decision });
    if (shown.decision.chosen_option !== CORRECTION) {
      await this.api.decisions.correct({ decision, choose: CORRECTION });
    }
    it.corrected = true;
  }
}
