import { z } from 'zod';
import type { Tool } from './tool';
import { badCall, defineTool } from './tool';

const input = z.object({});

/** It is offered to every step, so that all of them share one cached list of tools. */
export const startOver = (isAmending: boolean): Tool =>
  defineTool({
    name: 'start_over',
    description: 'When amending: drop your earlier work.',
    input,
    mayWait: () => isAmending,
    async run() {
      if (!isAmending) throw badCall('You were given no earlier work. Go on with the step.');
      return { kind: 'start_over' };
    },
  });
