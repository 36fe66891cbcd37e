import { spawnSync } from 'node:child_process';
import { beforeAll, expect, onTestFinished } from 'vitest';
import { buildAgent, directAgent } from '../../support/agent-director';
import { eventually } from './plan';

/** Starts a plan whose actors are this one. */
export async function startWith(world, actor, { action = {}, ...scene } = {}) {
  await world.define(actor);
  const cast = { strategy_actor: actor.name, execution_actor: actor.name };
  return world.start({
    steps: [{ key: 'unused', run: 'true' }],
    action: { ...cast, ...action },
    ...scene,
  });
}

/** Gives a function that starts a plan with the scripted agent. */
export function useAgent(world) {
  let program: string;
  beforeAll(async () => {
    program = await buildAgent(world.folder);
  });
  return async ({ strategy, steps, actor = {}, ...scene }) => {
    const agent = await directAgent(program, { strategy, steps });
    onTestFinished(() => agent.stop());
    const definition = agent.actor(world.name('agent'), actor);
    return { agent, name: definition.name, ...(await startWith(world, definition, scene)) };
  };
}

export function isRunning(mark: string): boolean {
  return spawnSync('ps', ['-eww', '-o', 'args'], { encoding: 'utf8' }).stdout.includes(mark);
}

/** A process that was killed is listed until the kernel has given it a last turn. */
export const untilGone = (mark: string) =>
  eventually(() => expect(isRunning(mark)).toBe(false), 150);
