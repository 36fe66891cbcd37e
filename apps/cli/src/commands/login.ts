import { createHash, randomBytes } from 'node:crypto';
import { hostname } from 'node:os';
import { setTimeout as pause } from 'node:timers/promises';
import { aRole, CoppiceError, loginCode, messageOf, type NewToken } from '@coppice/core';
import type { Command } from 'commander';
import { connect, connectEntry, currentServer, type Entry, ownUrl } from '../client/api';
import { forgetLogin, storedLogin, storeLogin } from '../client/stored-login';
import { homeFolder } from '../home';
import type { Output } from '../terminal/output';
import { askPassword, passwordFromStdin } from '../terminal/password';
import { canPrompt } from '../terminal/prompt';
import type { Context } from './context';
import { notEmpty } from './values';

const POLL_MS = 1000;
const PATIENCE_MS = 10 * 60 * 1000;

interface LoginOptions {
  url?: string;
  passwordStdin?: boolean;
}

const tokenName = (): string => `agents login on ${hostname()}`.slice(0, 100);

async function throughBrowser(entry: Entry, output: Output): Promise<NewToken> {
  const secret = randomBytes(32).toString('hex');
  const challenge = createHash('sha256').update(secret).digest('hex');
  const ask = () => entry.tokenForApproval({ secret, name: tokenName() });
  const { origin } = await ask();
  output.note(
    `Open this in a browser:\n  ${origin}/terminal?challenge=${challenge}\nApprove only if it shows the code ${loginCode(challenge)}. Waiting…`,
  );
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await pause(POLL_MS)) {
    const { granted } = await ask();
    if (granted) return granted;
  }
  throw new CoppiceError('timeout', 'Nobody approved the login in ten minutes. Run it again.');
}

async function logIn(output: Output, email: string | undefined, options: LoginOptions) {
  if (options.passwordStdin && !email)
    throw new CoppiceError('usage', 'With --password-stdin, give your email address too.');
  if (email && !options.passwordStdin && !canPrompt()) {
    const message = 'There is no terminal to ask at. Pipe the password in with --password-stdin.';
    throw new CoppiceError('usage', message);
  }
  const { url, isOwn } = currentServer(options.url);
  const entry = connectEntry(url);
  const granted = email
    ? await entry.tokenForPassword({
        email,
        password: await passwordFromStdin(),
        name: tokenName(),
      })
    : await throughBrowser(entry, output);
  const { token } = granted;
  if (!output.isJson) {
    await endLogin(output);
    storeLogin(homeFolder(), { url: isOwn ? null : url, token });
  }
  output.result({ token }, () => `Logged in to ${url} as ${granted.user}, ${aRole(granted.role)}.`);
  if (process.env.COPPICE_TOKEN && !output.isJson)
    output.note('COPPICE_TOKEN is set, and is used instead until you unset it.');
}

/** Revokes and forgets the stored login. It is forgotten even where the server cannot be told. */
async function endLogin(output: Output): Promise<{ logged_out: boolean; revoked: boolean }> {
  const home = homeFolder();
  try {
    const login = storedLogin(home);
    if (!login) return { logged_out: false, revoked: false };
    const url = login.url ?? ownUrl(home);
    const api = connect(() => ({ url, token: login.token }));
    const { token } = await api.account.get(undefined, { signal: AbortSignal.timeout(10_000) });
    await api.tokens.revoke({ token: token?.id ?? '' });
    return { logged_out: true, revoked: true };
  } catch (error) {
    const isDead = error instanceof CoppiceError && error.code === 'unauthorized';
    if (!isDead) output.note(`The stored login's token was not revoked: ${messageOf(error)}`);
    return { logged_out: true, revoked: isDead };
  } finally {
    forgetLogin(home);
  }
}

export function addLoginCommands(program: Command, { api, output }: Context): void {
  program
    .command('login')
    .description('act as yourself from now on, here or on another server')
    .argument('[email]', 'log in with a password (default: through the browser)', notEmpty)
    .option('--password-stdin', 'read the password from standard input')
    .option('--url <url>', 'the server (default: COPPICE_URL, or the one in use)', notEmpty)
    .addHelpText('after', '\nWith --json it prints {token} and stores nothing.')
    .action((email: string | undefined, options: LoginOptions) => logIn(output, email, options));

  program
    .command('logout')
    .description('revoke and forget the token that "login" stored')
    .action(async () =>
      output.result(await endLogin(output), ({ logged_out }) =>
        logged_out ? 'Logged out.' : 'Not logged in.',
      ),
    );

  program
    .command('whoami')
    .description('show who you are to the server')
    .action(async () =>
      output.result(
        await api.account.get(),
        ({ name, email, role }) => `${name} <${email}>, ${aRole(role)} at ${currentServer().url}`,
      ),
    );

  program
    .command('password')
    .description('change your own password')
    .option('--password-stdin', 'read the current password and the new one, a line each')
    .action(async ({ passwordStdin }: LoginOptions) => {
      if (!passwordStdin && !canPrompt())
        throw new CoppiceError('usage', 'There is no terminal to ask at. Use --password-stdin.');
      const [current_password, password = ''] = canPrompt()
        ? [await askPassword('Current password'), await askPassword('New password')]
        : (await passwordFromStdin()).split(/\r?\n/);
      const changed = await api.account.changePassword({ current_password, password });
      output.result(changed, () => 'Changed your password, and signed your browsers out.');
    });
}
