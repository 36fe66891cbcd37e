// Checks who imports what, and that core stays pure: boundaries.mjs [WORKSPACE]
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, join, relative, resolve } from 'node:path';
import { parseSync, Visitor } from 'oxc-parser';
import { ROOT } from '../bin/build.mjs';

const root = resolve(process.argv[2] ?? ROOT);
const CORE = 'packages/core';
const PRISMA = /^(@prisma\/|\.?prisma(\/|$))/;
const IO_LIBRARIES = /^(pg|bullmq|ioredis|execa|pino|ulid|ai|next)(\/|$)/;
const IMPURE_OBJECTS = ['process', 'performance', 'console', 'crypto', 'globalThis'];
const IMPURE_MEMBERS = ['Date.now', 'Math.random', 'Temporal.Now'];
const IMPURE_CALLS = ['fetch', 'setTimeout', 'setInterval', 'setImmediate', 'Date'];

function entriesOf(folder, options) {
  return existsSync(join(root, folder)) ? readdirSync(join(root, folder), options) : [];
}

const members = ['apps', 'packages'].flatMap((group) =>
  entriesOf(group).map((name) => `${group}/${name}`),
);

/** The workspace member that an import reaches, if it is not a library. */
function memberReached(file, specifier) {
  if (specifier.startsWith('.')) {
    return relative(root, resolve(root, dirname(file), specifier))
      .split('/', 2)
      .join('/');
  }
  const [scope, name] = specifier.split('/');
  return scope === '@coppice' ? members.find((member) => member.endsWith(`/${name}`)) : undefined;
}

function importRuleBroken(member, file, specifier) {
  if (PRISMA.test(specifier) && member !== 'packages/db') return 'only packages/db imports Prisma';
  if (member === CORE && (isBuiltin(specifier) || IO_LIBRARIES.test(specifier))) {
    return 'core does no I/O';
  }
  const reached = memberReached(file, specifier);
  if (!reached || reached === member) return undefined;
  if (member.startsWith('packages/') && reached !== CORE) return 'packages import only core';
  if (!reached.startsWith('packages/')) return 'apps import packages, never each other';
  return specifier.startsWith('.') ? 'a package is imported by its name' : undefined;
}

function faultsIn(member, file) {
  const source = readFileSync(join(root, file), 'utf8');
  const faults = [];
  const report = (node, rule) => {
    const line = source.slice(0, node.start).split('\n').length;
    faults.push(`${file}:${line}: ${source.slice(node.start, node.end)}: ${rule}`);
  };
  const checkImport = (node) => {
    const rule = typeof node?.value === 'string' && importRuleBroken(member, file, node.value);
    if (rule) report(node, rule);
  };
  const checkPurity = (node, isImpure) => {
    if (member === CORE && isImpure) report(node, 'core has no I/O, clock or randomness');
  };
  const importing = (node) => checkImport(node.source);
  new Visitor({
    ImportDeclaration: importing,
    ImportExpression: importing,
    ExportAllDeclaration: importing,
    ExportNamedDeclaration: importing,
    TSImportType: importing,
    CallExpression(node) {
      if (node.callee.name === 'require') checkImport(node.arguments[0]);
      checkPurity(node, IMPURE_CALLS.includes(node.callee.name));
    },
    NewExpression(node) {
      checkPurity(node, node.callee.name === 'Date' && node.arguments.length === 0);
    },
    MemberExpression(node) {
      const { name } = node.object;
      const path = `${name}.${node.property.name}`;
      checkPurity(node, IMPURE_OBJECTS.includes(name) || IMPURE_MEMBERS.includes(path));
    },
  }).visit(parseSync(file, source).program);
  return faults;
}

const sources = members.flatMap((member) =>
  entriesOf(`${member}/src`, { recursive: true })
    .filter((path) => /\.[cm]?[jt]sx?$/.test(path) && !path.startsWith('generated/'))
    .map((path) => [member, `${member}/src/${path}`]),
);
const faults = sources.flatMap(([member, file]) => faultsIn(member, file));
for (const fault of faults) console.error(fault);
console.log(`Boundaries: ${faults.length} faults in ${sources.length} files.`);
process.exitCode = faults.length > 0 || sources.length === 0 ? 1 : 0;
