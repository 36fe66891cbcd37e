import { read, write } from '../../support/model-server';

// Plans with a choice that is worth correcting.

export const format = {
  key: 'format',
  options: {
    prettier: 'echo prettier | tee style > .prettierrc',
    biome: 'echo biome > style',
    broken: 'false',
  },
  choose: 'prettier',
  reads: [],
};
export const playbook = [
  format,
  { key: 'licence', run: 'echo MIT > LICENSE', reads: [] },
  { key: 'changelog', run: 'echo changed > CHANGES', needs: ['format'], reads: [] },
  { key: 'badge', run: 'cp style badge', reads: ['style'] },
  { key: 'count', run: 'ls > listing' },
];
export const copying = (from: string, to: string) => [
  read(from),
  ({ results }) => write(to, results[0]),
];
export const choosing = (file: string) => [
  ({ brief }) => write(file, /vitest/.test(brief) ? 'vitest' : 'jest'),
];
