import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { INSIDE, type Mount } from './isolation';

export interface User {
  uid: number;
  gid: number;
}

/** The files of /etc that tell a process who and where it is. Git, Java and PostgreSQL all ask. */
export function writeUserFiles(scratch: string, { uid, gid }: User): Mount[] {
  const files = {
    passwd: `agent:x:${uid}:${gid}::${INSIDE.home}:/bin/sh\nnobody:x:65534:65534::/:/bin/false\n`,
    group: `agent:x:${gid}:\nnogroup:x:65534:\n`,
    hosts: '127.0.0.1 localhost sandbox\n::1 localhost\n',
  };
  const etc = join(scratch, 'etc');
  mkdirSync(etc, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(etc, name), text);
  return Object.keys(files).map((name) => ({ source: join(etc, name), target: `/etc/${name}` }));
}
