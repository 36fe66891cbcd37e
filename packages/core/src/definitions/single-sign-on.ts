import { CoppiceError } from '../base/errors';
import { asFlag } from './fields';

export interface SingleSignOn {
  issuer: string;
  clientId: string;
  clientSecret?: string;
  /** What the sign-in button calls the provider. */
  name: string;
  /** Take the provider's word for an address that it does not mark as verified. */
  trustsEmail: boolean;
}

const SAFE_ISSUER =
  /^(https:\/\/[^\s/?#]+|http:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?)(\/\S*)?$/;

/** The OIDC provider that the server's environment names, if any. */
export function singleSignOnFrom(
  environment: Record<string, string | undefined>,
): SingleSignOn | undefined {
  const read = (name: string) => environment[`COPPICE_OIDC_${name}`]?.trim() || undefined;
  const [issuer, clientId, clientSecret] = ['ISSUER', 'CLIENT_ID', 'CLIENT_SECRET'].map(read);
  if (!issuer && !clientId && !clientSecret) return undefined;
  if (!issuer || !clientId) {
    const message = 'Single sign-on needs both COPPICE_OIDC_ISSUER and COPPICE_OIDC_CLIENT_ID.';
    throw new CoppiceError('invalid', message);
  }
  if (!SAFE_ISSUER.test(issuer)) {
    const message = 'COPPICE_OIDC_ISSUER must be an https URL, such as https://login.example.com.';
    throw new CoppiceError('invalid', message);
  }
  return {
    issuer: issuer.replace(/\/(\.well-known\/openid-configuration)?$/, ''),
    clientId,
    clientSecret,
    name: read('NAME') ?? 'single sign-on',
    trustsEmail: asFlag(read('TRUST_EMAIL')) === true,
  };
}
