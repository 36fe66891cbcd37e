import type { VisibleProjects } from '../base/access';
import { CoppiceError } from '../base/errors';
import { adviseInWords } from '../base/terminal-wording';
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

function unstored(definition: Definition): StoredDefinition {
  const source = toSource(definition.body);
  return { ...definition, source, version: 0, archived: false, createdAt: null, updatedAt: null };
}

/** Every project, actor, action and profile, and the rules for finding one by name. */
export class Catalog {
  constructor(private readonly stored: readonly StoredDefinition[]) {}

  /** The catalog as it would be with these definitions saved. */
  with(definitions: readonly Definition[]): Catalog {
    const isReplaced = ({ kind, body }: Definition): boolean =>
      definitions.some((it) => it.kind === kind && it.body.name === body.name);
    return new Catalog([
      ...this.stored.filter((it) => !isReplaced(it)),
      ...definitions.map(unstored),
    ]);
  }

  /** The catalog as it is for someone who sees only these projects. */
  within(projects: VisibleProjects): Catalog {
    const isSeen = ({ kind, body }: Definition): boolean =>
      kind !== 'project' || projects === 'all' || projects.includes(body.name);
    return new Catalog(this.stored.filter(isSeen));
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

  /** An action that a plan may be started from. */
  availableAction(name: string): Action {
    const { body, archived } = this.get('action', name);
    if (archived)
      throw new CoppiceError(
        'conflict',
        `The action ${body.name} is archived, so it starts no new plans.`,
      );
    return body;
  }

  /** An action that a child plan may use, with its actors. */
  childAction(name: string): { action: Action; actors: PlanActors } {
    const action = this.availableAction(name);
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

  /** An actor for a job that takes judgement, and gives one answer. */
  modelActor(name: string): ModelActor {
    const { body } = this.get('actor', name);
    if (givesAdvice(body)) return body;
    throw new CoppiceError(
      'invalid',
      `${body.name} is ${actorTraits(body).noun}, and this needs a model actor.`,
    );
  }

  actorsFor(action: Action, settings?: Settings): PlanActors {
    const strategy = this.get('actor', action.strategy_actor).body;
    const execution = this.get('actor', action.execution_actor).body;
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
