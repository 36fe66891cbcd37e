import type { VisibleProjects } from '../base/access';
import { CoppiceError } from '../base/errors';
import { advise, adviseInWords } from '../base/terminal-wording';
import { suggest } from '../base/text';
import type { Action } from './action';
import { type ModelActor, type PlanActors, providerActor } from './actor';
import { actorTraits, givesAdvice, takesTasks } from './actor-kinds';
import { qualify } from './names';
import type { Definition, DefinitionKind, Definitions } from './parse';
import { BUILT_IN_PROFILES, type ResolvedProfile, resolveProfile } from './profile-gates';
import type { Settings } from './settings';
import { toSource } from './source';

export type StoredDefinition = Definition & {
  source: string;
  version: number;
  archived: boolean;
  /** Null for a built-in definition. */
  createdAt: string | null;
  updatedAt: string | null;
};

export type StoredOfKind<Kind extends DefinitionKind> = StoredDefinition & {
  body: Definitions[Kind];
};

/** A name that a rename gave up. */
export interface FormerName {
  kind: DefinitionKind;
  name: string;
  /** What the definition that had it is named now. */
  present: string;
  /** When a definition was given the name again. */
  takenAt: number | null;
}

function unstored(definition: Definition): StoredDefinition {
  const source = toSource(definition.body);
  return { ...definition, source, version: 0, archived: false, createdAt: null, updatedAt: null };
}

/** Every project, actor, action and profile, and the rules for finding one by name. */
export class Catalog {
  constructor(
    private readonly stored: readonly StoredDefinition[],
    private readonly former: readonly FormerName[] = [],
  ) {}

  /** The catalog as it would be with these definitions saved. */
  with(definitions: readonly Definition[]): Catalog {
    const isReplaced = ({ kind, body }: Definition): boolean =>
      definitions.some((it) => it.kind === kind && it.body.name === body.name);
    return new Catalog(
      [...this.stored.filter((it) => !isReplaced(it)), ...definitions.map(unstored)],
      this.former,
    );
  }

  /** The catalog as it is for someone who sees only these projects. */
  within(projects: VisibleProjects): Catalog {
    const isSeen = ({ kind, body }: Definition): boolean =>
      kind !== 'project' || projects === 'all' || projects.includes(body.name);
    return new Catalog(this.stored.filter(isSeen), this.former);
  }

  /** The catalog for work that is under way, which archiving does not stop. */
  withNothingArchived(): Catalog {
    return new Catalog(
      this.stored.map((it) => ({ ...it, archived: false })),
      this.former,
    );
  }

  /** The present name of the definition that a name meant at a time. */
  presentName(kind: DefinitionKind, name: string, at: number): string {
    const former = this.former.find(
      (it) => it.kind === kind && it.name === name && (it.takenAt === null || at < it.takenAt),
    );
    return former?.present ?? name;
  }

  /** The names that a definition has given up, and no other has taken. */
  formerNames(kind: DefinitionKind, name: string): string[] {
    return this.former
      .filter((it) => it.kind === kind && it.present === name && it.takenAt === null)
      .map((it) => it.name);
  }

  /** The definition that has given up this name. */
  findRenamed<Kind extends DefinitionKind>(
    kind: Kind,
    name: string,
  ): StoredOfKind<Kind> | undefined {
    const present = this.presentName(kind, qualify(name), Number.POSITIVE_INFINITY);
    return present === qualify(name) ? undefined : this.find(kind, present);
  }

  list<Kind extends DefinitionKind>(kind: Kind): StoredOfKind<Kind>[] {
    const builtIn = kind === 'profile' ? BUILT_IN_PROFILES : [];
    const all = [...builtIn.map((body) => unstored({ kind: 'profile', body })), ...this.stored];
    return all.filter((it): it is StoredOfKind<Kind> => it.kind === kind);
  }

  find<Kind extends DefinitionKind>(kind: Kind, name: string): StoredOfKind<Kind> | undefined {
    const actor = kind === 'actor' ? providerActor(name) : undefined;
    if (actor) return unstored({ kind: 'actor', body: actor }) as StoredOfKind<Kind>;
    return this.list(kind).find((it) => it.body.name === qualify(name));
  }

  get<Kind extends DefinitionKind>(kind: Kind, name: string): StoredOfKind<Kind> {
    const found = this.find(kind, name);
    if (found) return found;
    const renamed = this.findRenamed(kind, name)?.body.name;
    if (renamed) {
      const message = `There is no ${kind} "${qualify(name)}". It has been renamed to ${renamed}.`;
      throw new CoppiceError('not_found', message);
    }
    const hint = suggest(
      qualify(name),
      this.list(kind).map((it) => it.body.name),
    );
    const hosted =
      kind === 'actor' && 'name a model as anthropic/MODEL, openai/MODEL or google/MODEL';
    const when = hosted ? `Unless you ${hosted}` : undefined;
    const text = adviseInWords(
      `There is no ${kind} "${qualify(name)}".${hint}`,
      [{ do: 'create_definition', kind, when }],
      (create) => `Create one with "${create}"${hosted ? `, or ${hosted}` : ''}.`,
    );
    throw new CoppiceError('not_found', text);
  }

  /** A definition that a plan may be started with. */
  available<Kind extends DefinitionKind>(kind: Kind, name: string): Definitions[Kind] {
    const stored = this.get(kind, name);
    const body: Definitions[Kind] = stored.body;
    if (!stored.archived) return body;
    const text = advise(`The ${kind} ${body.name} is archived, so it starts no new plans.`, {
      do: 'restore_definition',
      kind,
      name: body.name,
      when: 'To use it again',
    });
    throw new CoppiceError('conflict', text);
  }

  /** An action that a child plan may use, with its actors. */
  childAction(name: string): { action: Action; actors: PlanActors } {
    const action = this.available('action', name);
    if (!action.reusable) {
      throw new CoppiceError(
        'invalid',
        `${action.name} is not reusable, so no child plan can use it.`,
      );
    }
    return { action, actors: this.actorsFor(action) };
  }

  profile(name: string): ResolvedProfile {
    return resolveProfile(qualify(name), (next) => this.get('profile', next).body);
  }

  /** A profile that a plan may be started with. It may extend an archived one. */
  availableProfile(name: string): ResolvedProfile {
    return this.profile(this.available('profile', name).name);
  }

  /** An actor for a job that takes judgement, and gives one answer. */
  modelActor(name: string): ModelActor {
    const body = this.available('actor', name);
    if (givesAdvice(body)) return body;
    throw new CoppiceError(
      'invalid',
      `${body.name} is ${actorTraits(body).noun}, and this needs a model actor.`,
    );
  }

  /** The actors of a new plan. */
  actorsFor(action: Action, settings?: Settings): PlanActors {
    const strategy = this.available('actor', action.strategy_actor);
    const execution = this.available('actor', action.execution_actor);
    if (!takesTasks(execution) && strategy.name !== execution.name) {
      const message = `The playbook ${execution.name} can execute only its own steps. Make it the strategy_actor too.`;
      throw new CoppiceError('invalid', message);
    }
    const estimation = action.estimation_actor ?? settings?.['actor.estimation'];
    const invariant = action.invariant_actor ?? settings?.['actor.invariant'];
    const review = action.review_actor ?? settings?.['actor.review'];
    return {
      strategy,
      execution,
      estimation: estimation ? this.modelActor(estimation) : null,
      invariant: invariant ? this.modelActor(invariant) : null,
      review: review ? this.modelActor(review) : undefined,
    };
  }
}
