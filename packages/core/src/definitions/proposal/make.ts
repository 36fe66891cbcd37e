import type { ManifestFolder } from './folder';
import type { Recipe } from './toolchain';

/** In the order in which make looks for them. */
const MAKEFILES = ['GNUmakefile', 'makefile', 'Makefile'];

export function make(folder: ManifestFolder): Recipe | undefined {
  const file = MAKEFILES.find((name) => folder.has(name));
  if (!file) return undefined;
  const rules = folder.text(file).matchAll(/^(\w[\w ./-]{0,500}):(?!:?=)/gm);
  const targets = [...rules].flatMap(([, names = '']) => names.split(' '));
  const commandFor = (...names: string[]): string | undefined =>
    names.filter((name) => targets.includes(name)).map((name) => `make ${name}`)[0];
  const [lint, test] = [commandFor('lint'), commandFor('test', 'tests', 'check')];
  if (!lint && !test) return undefined;
  return {
    tool: 'Make',
    files: [file],
    program: 'make',
    // `install` is not among them: by custom it installs the program itself, for the whole machine.
    setup: commandFor('deps', 'setup', 'bootstrap'),
    checks: { ...(lint && { lint }), ...(test && { test }) },
    hosts: [],
  };
}
