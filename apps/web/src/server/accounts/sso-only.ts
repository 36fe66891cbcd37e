import { CoppiceError } from '@coppice/core';
import { type Db, endAllSessions, loadSettings } from '@coppice/db';
import type { Context } from '../routes/route';
import { sessionOf } from './people';

export async function isSsoOnly(db: Db): Promise<boolean> {
  return (await loadSettings(db))['sign-in.sso-only'];
}

/** Comes before every other way of signing in. */
export async function refuseUnderSsoOnly(db: Db): Promise<void> {
  if (await isSsoOnly(db))
    throw new CoppiceError('forbidden', 'This Coppice lets people in only by single sign-on.');
}

/** Sessions do not say how they began, so all end but that of whoever turns the setting on. */
export async function beginSsoOnly(context: Context, db: Db): Promise<void> {
  if (!context.accounts.singleSignOn) {
    const message =
      'Single sign-on is not set up, so nobody could sign in. Set COPPICE_OIDC_ISSUER first.';
    throw new CoppiceError('conflict', message);
  }
  await endAllSessions(db, sessionOf(context));
}
