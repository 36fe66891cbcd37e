import { HOSTED_PROVIDERS, KNOWN_AGENTS, messageOf, toSource } from '@coppice/core';
import { Argument, type Command } from 'commander';
import { agents } from '../installation';
import { paragraphs } from '../terminal/layout';
import { ask, canPrompt } from '../terminal/prompt';
import { type Context, EXIT } from './context';
import { identifier, notEmpty } from './values';

function addActorTest(actors: Command, { api, output }: Context): void {
  actors
    .command('test')
    .description("have a worker make one small call to the actor's model or agent")
    .argument('<name>', 'its name, or one such as anthropic/MODEL', identifier('name'))
    .action(async (name: string) => {
      const outcome = await api.actors.test({ name });
      output.result(outcome, ({ message }) => message);
      process.exitCode = outcome.ok ? EXIT.ok : EXIT.failed;
    });
}

function addModelList(actors: Command, { api, output }: Context): void {
  actors
    .command('models')
    .description('have a worker ask a provider, or an actor, which models it has')
    .argument('<name>', `${HOSTED_PROVIDERS.join(', ')}, or an actor's name`, identifier('name'))
    .action(async (name: string) => {
      const provider = HOSTED_PROVIDERS.find((it) => it === name);
      const prefix = provider ? `${provider}/` : '';
      output.result(
        await api.actors.models(provider ? { provider } : { name }),
        ({ models }) => models.map((model) => prefix + model).join('\n') || 'It lists no models.',
      );
    });
}

/** Undefined if the person chooses none, or the agent cannot say what there is. */
async function askForModel({ api, output }: Context, name: string): Promise<string | undefined> {
  const { models } = await api.actors.models({ name }).catch((error) => {
    output.note(messageOf(error));
    return { models: [] as string[] };
  });
  if (models.length === 0) return undefined;
  output.note(models, (all) => all.map((model, at) => `${at + 1}. ${model}`).join('\n'));
  for (;;) {
    const answer = await ask('Which model should it use? Give a number or a name:');
    const model = models.find((it, at) => answer === it || answer === String(at + 1));
    if (model || !answer) return model;
  }
}

function addKnownAgent(actors: Command, context: Context): void {
  const { api, output } = context;
  actors
    .command('add')
    .description('register a well-known coding agent, from its ready-made file')
    .addArgument(new Argument('<agent>', 'which one').choices(Object.keys(KNOWN_AGENTS)))
    .option('--model <name>', "the model that it uses, in the agent's own words", notEmpty)
    .action(async (id: string, options: { model?: string }) => {
      const { actor, caution, needsModel } = KNOWN_AGENTS[id] ?? {};
      const sourceWith = (model?: string) => ({ source: toSource({ ...actor, model }) });
      let { model } = options;
      let saved = await api.actors.create(sourceWith(model));
      if (needsModel && !model && canPrompt() && !output.isJson) {
        model = await askForModel(context, saved.name);
        if (model) saved = await api.actors.update(sourceWith(model));
      }
      output.result({ ...saved, ...(model && { model }) }, ({ name, model: chosen }) =>
        paragraphs(
          `Created actor ${name}${chosen ? `, with the model ${chosen}` : ''}. Try it with: ${agents(`actor test ${name}`)}`,
          needsModel &&
            !chosen &&
            `No model is chosen, so it takes the one in its own settings. To choose, give the actor a "model" from: ${agents(`actor models ${name}`)}`,
          caution,
        ),
      );
    });
}

export function addActorCommands(actors: Command, context: Context): void {
  addActorTest(actors, context);
  addModelList(actors, context);
  addKnownAgent(actors, context);
}
