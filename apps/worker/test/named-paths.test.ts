import { expect, test } from 'vitest';
import { namedPaths } from '../src/workspace/named-paths';

const FILES = ['setup.sh', 'my setup.sh', 'api/setup.sh', 'api/db/seed.py', 'src/a.py', '../up.sh'];

test.each([
  ['pip install -e . && ls src', []],
  ['./setup.sh;true', ['setup.sh']],
  ['bash "$PWD/setup.sh"', ['setup.sh']],
  ["sh 'my setup.sh'", ['setup.sh', 'my setup.sh']],
  ['sh -c "sh api/setup.sh --fast"', ['api/setup.sh']],
  ['cd api || exit\ncd db && python seed.py', ['api/db/seed.py']],
  ['(cd src && true) && (cd api && tool --file=db/seed.py)', ['api/db/seed.py']],
  ['sh <../up.sh', ['../up.sh']],
])('%j names %j', (command, named) => {
  expect(FILES.filter((path) => namedPaths(command).has(path))).toEqual(named);
});
