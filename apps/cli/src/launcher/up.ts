import { CoppiceError, messageOf, SAMPLE, singleSignOnFrom } from '@coppice/core';
import { migrate } from '@coppice/db';
import { onPath } from '@coppice/machine';
import { connect, ownerAddress } from '../client/api';
import { agents, commandFolder, isOnPath, shellWord, withPastableCommands } from '../installation';
import { adviseOnIsolation } from '../machine/isolation';
import { claimHome } from '../running-server';
import { printable } from '../terminal/printable';
import { style } from '../terminal/style';
import { type Foreground, runInForeground } from './foreground';
import { logLine, logsToStdout, tell } from './logs';
import { outsideServers } from './outside-servers';
import { startCluster } from './postgres';
import { ensureSample } from './sample';
import { chooseListener, startWeb } from './web';
import { startWorker, workerPath } from './worker';

export interface UpOptions {
  host: string;
  port?: number;
  worker: boolean;
  sample: boolean;
}

function welcome(home: string, url: string, link: string, options: UpOptions): string {
  const offer = (title: string, line: string): string => `${title}\n  ${style.cyan(line)}`;
  const folder = !isOnPath() && commandFolder();
  const sections = [
    `${style.bold(`Ready at ${url}`)}`,
    offer('Sign in with this link, which works once:', link),
    options.sample &&
      offer(
        'Or try the sample from another terminal:',
        agents(`plan use sample/expand ${SAMPLE.project} --profile trusted --wait`),
      ),
    ['0.0.0.0', '::'].includes(options.host) &&
      !process.env.COPPICE_PUBLIC_URL &&
      'Other machines can use the dashboard only once COPPICE_PUBLIC_URL is the address that they use.',
    offer('For a new link:', agents('open')),
    !options.worker && offer('No plan will run until you start a worker:', agents('worker')),
    folder && offer('To type just "agents":', `export PATH=${shellWord(folder)}:"$PATH"`),
    style.dim(`Data and logs are in ${home}. Ctrl-C stops everything.`),
  ];
  return sections.filter(Boolean).join('\n\n');
}

async function startPrivateDatabase(run: Foreground): Promise<string> {
  const cluster = await startCluster(run.home, run.signal);
  run.keep(cluster);
  return cluster.url;
}

export function up(options: UpOptions): Promise<void> {
  return runInForeground(async (run) => {
    const { home } = run;
    const outside = outsideServers();
    // A mistake in these is told here, and not in the web server's log.
    singleSignOnFrom(process.env);
    if (!onPath('git')) {
      throw new CoppiceError(
        'missing_program',
        'Coppice needs git. Install it and put it on PATH.',
      );
    }
    const claim = claimHome(home);
    run.keep({ stop: async () => claim.release() });
    // A busy port is refused before anything is made. It is chosen later, since it may be taken meanwhile.
    await chooseListener(options.host, options.port);
    const path = options.worker ? await workerPath() : undefined;

    const databaseUrl = outside.databaseUrl ?? (await startPrivateDatabase(run));
    const servers = { ...outside, databaseUrl };
    await migrate(databaseUrl);
    const listener = await chooseListener(options.host, options.port);
    // Both must have started or failed before either is stopped.
    const starts = await Promise.allSettled([
      startWeb(run, servers, listener),
      path && startWorker(run, servers, path),
    ]);
    for (const start of starts) if (start.status === 'rejected') throw start.reason;

    const api = connect(() => ownerAddress(home, listener.url));
    let { sample } = options;
    try {
      if (sample) await ensureSample(home, api);
    } catch (error) {
      sample = false;
      tell('warn', `The sample could not be set up: ${printable(messageOf(error))}`);
    }
    // A sign-in link does not belong in logs that are collected.
    const link = logsToStdout() ? undefined : await api.signInLink();
    const lacking = (await api.status()).workers.find((it) => it.isolation_problem);
    if (lacking && (await api.settings.get({ key: 'sandbox.isolation' })).value !== 'none')
      tell('warn', withPastableCommands(adviseOnIsolation(lacking)));
    claim.announce({ ...servers, url: listener.url });
    if (!link) return logLine('info', `Ready at ${listener.publicUrl}`);
    console.log(welcome(home, listener.publicUrl, link.url, { ...options, sample }));
  });
}
