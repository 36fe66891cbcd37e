// Copies packages out of pnpm's linked layout into plain folders, since npm drops every link.
import { cpSync, existsSync, readdirSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** Native speed-ups and tools that nothing needs at run time. Without them a release runs anywhere. */
const LEFT_OUT = /^(\.bin|sharp|msgpackr-extract|@next\/swc-.*|@playwright\/test|@types\/.*)$/;
const NOT_RUN = /\.(map|d\.[cm]?ts)$/;

/** The packages in a `node_modules` folder, each with the folder that it really is. */
export function packagesIn(modules) {
  const names = (existsSync(modules) ? readdirSync(modules) : []).flatMap((name) =>
    name.startsWith('@') ? readdirSync(join(modules, name)).map((it) => `${name}/${it}`) : name,
  );
  return names
    .filter((name) => !LEFT_OUT.test(name) && existsSync(join(modules, name)))
    .map((name) => [name, realpathSync(join(modules, name))]);
}

/** pnpm puts a package's dependencies beside it. */
function dependenciesOf(folder) {
  let modules = dirname(folder);
  if (basename(modules) !== 'node_modules') modules = dirname(modules);
  return packagesIn(modules);
}

/** Puts each package at the top of `modules`, or under its dependant if another has its name there. */
export function flattenPackages(packages, modules) {
  const top = new Map();
  const queue = packages.map(([name, source]) => ({ name, source, scopes: [] }));
  for (const { name, source, scopes, parent } of queue) {
    const found = [...scopes, top].find((scope) => scope.has(name));
    if (found?.get(name) === source) continue;
    const folder = found ? join(parent, 'node_modules', name) : join(modules, name);
    (found ? scopes[0] : top).set(name, source);
    const filter = (path) => !NOT_RUN.test(path) && path !== join(source, 'node_modules');
    cpSync(source, folder, { recursive: true, dereference: true, filter });
    const within = [new Map(), ...(found ? scopes : [])];
    for (const [needed, from] of dependenciesOf(source)) {
      if (from !== source)
        queue.push({ name: needed, source: from, scopes: within, parent: folder });
    }
  }
}
