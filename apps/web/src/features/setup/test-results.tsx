import {
  adviseOnFailure,
  isTestUnderWay,
  type ProjectTest,
  type TestedCommand,
} from '@coppice/core';
import {
  ChevronRight,
  CircleAlert,
  CircleCheck,
  CircleDashed,
  CircleMinus,
  CircleX,
  LoaderCircle,
} from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { wordError } from '@/api/error-wording';
import { type Status, StatusIcon } from '@/ui/badge';
import { duration } from '@/ui/format';
import { Notice } from '@/ui/notice';
import { Output } from '@/ui/output';

const STATUS: Record<TestedCommand['state'], Status> = {
  waiting: { label: 'Waiting', tone: 'neutral', icon: CircleDashed },
  running: { label: 'Running', tone: 'info', icon: LoaderCircle },
  passed: { label: 'Passed', tone: 'ok', icon: CircleCheck },
  reused: { label: 'Reused', tone: 'ok', icon: CircleCheck },
  failed: { label: 'Failed', tone: 'bad', icon: CircleX },
  skipped: { label: 'Not run', tone: 'neutral', icon: CircleMinus },
};

const NO_OUTPUT: Partial<Record<TestedCommand['state'], string>> = {
  waiting: 'It has not started.',
  running: 'It has printed nothing yet.',
  reused: 'The worker has its result from an earlier run.',
  skipped: 'It did not run.',
};

function Result({ command }: { command: TestedCommand }): ReactNode {
  const { name, run, state, output, failure, duration_ms: ms, required } = command;
  const isTolerated = state === 'failed' && !required;
  const status: Status = isTolerated
    ? { ...STATUS.failed, label: 'Failed, not required', tone: 'warn' }
    : STATUS[state];
  const details = useRef<HTMLDetailsElement>(null);
  // The news, and most often the error, is at the end.
  useEffect(() => {
    const printed = details.current?.querySelector('pre');
    if (output) printed?.scrollTo(0, printed.scrollHeight);
  }, [output]);
  return (
    <li>
      <details ref={details} className="group" open={state === 'running' || state === 'failed'}>
        <summary className="flex items-center gap-2 px-3 py-2 text-sm">
          <ChevronRight className="text-muted group-open:rotate-90" />
          <StatusIcon status={status} />
          <span className="wrap-anywhere font-medium">{name}</span>
          <code className="min-w-0 flex-1 truncate text-muted text-xs">{run}</code>
          <span className="whitespace-nowrap text-muted text-xs">
            {status.label}
            {ms !== null && ` · ${duration(ms)}`}
          </span>
        </summary>
        <div className="space-y-2 px-3 pb-3 text-sm">
          <Output>
            {output.replace(/^\n+/, '') || (NO_OUTPUT[state] ?? 'It printed nothing.')}
          </Output>
          {failure && (
            <p>
              It {failure}. {adviseOnFailure(command)}
            </p>
          )}
        </div>
      </details>
    </li>
  );
}

const VERDICTS: Record<ProjectTest['state'], Status> = {
  queued: { ...STATUS.running, label: 'A worker is preparing a sandbox.' },
  running: { ...STATUS.running, label: 'Running on the base, in a sandbox.' },
  passed: { ...STATUS.passed, label: 'The base passes. Your repository was not touched.' },
  failed: {
    label:
      'The base does not pass. Change a command, or make a check not required, and run them again. If you go on as it is, a plan must mend a failing check, or a reviewer waive it.',
    tone: 'bad',
    icon: CircleAlert,
  },
};

export function TestResults({ test }: { test: ProjectTest }): ReactNode {
  const { tone, icon, label } = VERDICTS[test.state];
  const results = useRef<HTMLDivElement>(null);
  const isRunning = isTestUnderWay(test);
  useEffect(() => {
    if (isRunning) results.current?.scrollIntoView({ block: 'center' });
  }, [isRunning]);
  return (
    <div ref={results} className="space-y-3">
      <Notice tone={tone} icon={icon} role="status">
        <p className="whitespace-pre-wrap">{test.error ? wordError(test.error) : label}</p>
      </Notice>
      <ul aria-label="Results" className="divide-y rounded-lg border">
        {test.commands.map((command) => (
          <Result key={`${command.kind} ${command.name}`} command={command} />
        ))}
      </ul>
    </div>
  );
}
