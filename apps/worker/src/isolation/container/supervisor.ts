import type { Excess } from '../limits';

// The first process of a container: a shell that runs one line of its input at a time. Asking the
// engine to start each command would take a fifth of a second, and its records would hold the secrets.

/**
 * `run MARK COMMAND` prints the mark on both streams before the command and after it. The last one
 * on the output is followed by the status, and by the limit that was hit or by whether /tmp is empty.
 * No signal from inside ends a first process, so `kill -9 -1` ends all but it.
 */
export const SUPERVISOR = `nl='
'
trap : INT
exec 3>&2 2>/dev/null
happened() {
  event=$1; shift
  for file; do
    [ -r "$file" ] && while read -r name count; do
      [ "$name" = "$event" ] && [ "$count" != 0 ] && return 0
    done <"$file"
  done
  return 1
}
excess() {
  c=/sys/fs/cgroup
  happened oom_kill $c/memory.events $c/memory/memory.oom_control && hit=memory && return
  happened max $c/pids.events $c/pids/pids.events && hit=processes
}
run() {
  hit=clean
  (trap '' HUP TERM; trap 'kill -9 -1' EXIT; until excess; do sleep 1; done) >/dev/null 3>&- &
  echo "$1"; echo "$1" >&3
  (exec 2>&3 3>&-; eval "$2")
  status=$?
  kill -9 -1; wait
  excess || for folder in /tmp /var/tmp /dev/shm; do
    for entry in $folder/* $folder/.[!.]* $folder/..?*; do
      if [ -e "$entry" ] || [ -L "$entry" ]; then rm -rf $folder/* $folder/.[!.]* $folder/..?* || hit=dirty; break; fi
    done
  done
  echo "$1" >&3; echo "$1$status $hit"
}
while IFS= read -r line; do eval "$line"; done`;

export interface Request {
  argv: string[];
  variables: Record<string, string>;
  cwd: string;
  hasInput: boolean;
}

/** One word for the supervisor, on one line. */
function quote(text: string): string {
  return `'${text.replaceAll("'", `'\\''`).replaceAll('\n', `'"$nl"'`)}'`;
}

export function requestLine(mark: string, { argv, variables, cwd, hasInput }: Request): string {
  const exports = Object.entries(variables).map(([name, value]) => quote(`${name}=${value}`));
  const command = [
    `cd ${quote(cwd)}`,
    ...exports.map((word) => `export ${word}`),
    `exec ${argv.map(quote).join(' ')}${hasInput ? '' : ' </dev/null'}`,
  ].join(' && ');
  // What a program has left unread of its input must not be taken for a request.
  return `run ${mark} ${quote(command)}${hasInput ? '; exit' : ''}\n`;
}

export interface Report {
  status: number;
  excess: Excess | undefined;
  /** Whether the next command would find the container as this one did. */
  isClean: boolean;
}

export function readReport(line: string): Report {
  const [status, state] = line.split(' ');
  const excess = state === 'memory' || state === 'processes' ? state : undefined;
  return { status: Number(status), excess, isClean: state === 'clean' };
}
