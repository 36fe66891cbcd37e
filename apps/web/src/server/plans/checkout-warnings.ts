import { execFile } from 'node:child_process';
import { isRemote, isRepository, listSome, type Project, type Resource } from '@coppice/core';

/** A warning is not worth a longer wait. */
const PATIENCE_MS = 2000;
const REDIRECTING = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|CONFIG|CONFIG_PARAMETERS)$/;

/** Undefined if git fails or is slow. It writes nothing, and fetches nothing for a partial clone. */
function list(
  folder: string,
  args: string[],
  settings: [string, string][] = [],
): Promise<string[] | undefined> {
  // A filter's name may hold "=", which `-c` would take for the end of the key.
  const variables = settings.flatMap(([key, value], index) => [
    [`GIT_CONFIG_KEY_${index}`, key],
    [`GIT_CONFIG_VALUE_${index}`, value],
  ]);
  const inherited = Object.entries(process.env).filter(([name]) => !REDIRECTING.test(name));
  const env = {
    ...Object.fromEntries([...inherited, ...variables]),
    GIT_CONFIG_COUNT: String(settings.length),
    GIT_OPTIONAL_LOCKS: '0',
    GIT_LITERAL_PATHSPECS: '1',
    GIT_ALLOW_PROTOCOL: '',
  };
  const options = { env, timeout: PATIENCE_MS, maxBuffer: 2 ** 24 };
  return new Promise((resolve) => {
    execFile('git', ['-C', folder, ...args], options, (error, output) =>
      resolve(error ? undefined : output.split('\0').slice(0, -1)),
    );
  });
}

async function listUncommitted({ location, folder }: Resource): Promise<string[]> {
  const keys = await list(location, ['config', '-z', '--list', '--name-only']);
  if (!keys) return [];
  // Git runs a file's filter to compare it, and a submodule's status under that one's own settings.
  const filters = new Set(keys.flatMap((key) => /^filter\..*\./s.exec(key) ?? []));
  const settings = [...filters].flatMap((filter): [string, string][] => [
    [`${filter}clean`, ''],
    [`${filter}process`, ''],
    [`${filter}required`, 'false'],
  ]);
  const flags = ['--no-renames', '--untracked-files=normal', '--ignore-submodules=dirty'];
  const lines = await list(
    location,
    ['status', '--porcelain', '-z', ...flags, '--', ...(folder ? [folder] : [])],
    [...settings, ['core.fsmonitor', 'false']],
  );
  return lines?.map((line) => line.slice(3)) ?? [];
}

/** For work that is in no commit of the plan's repositories. `directory` is where its starter stands. */
export async function checkoutWarnings(
  { resources }: Project,
  directory: string | undefined,
): Promise<string[]> {
  const isInClone = directory !== undefined && !resources.some((it) => it.location === directory);
  const warn = async (resource: Resource): Promise<string[]> => {
    const { name, location, branch } = resource;
    if (isRemote(location)) {
      const warning = `The plan starts from the remote of "${name}", and cannot see what you have not pushed there.`;
      return isInClone ? [warning] : [];
    }
    const paths = await listUncommitted(resource);
    if (paths.length === 0) return [];
    return [
      `The plan starts from the last commit on ${branch}, and cannot see the uncommitted changes to ${listSome(paths)} in ${location}. If it needs them, cancel it, commit them there and start again.`,
    ];
  };
  return (await Promise.all(resources.filter(isRepository).map(warn))).flat();
}
