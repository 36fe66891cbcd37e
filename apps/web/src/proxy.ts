import { type NextRequest, NextResponse } from 'next/server';
import { hostRefusal } from './server/access/request-guards';

function contentSecurityPolicy(nonce: string): string {
  // React's development build needs eval for its stack traces.
  const development = process.env.NODE_ENV === 'development' ? " 'unsafe-eval'" : '';
  return [
    "default-src 'none'",
    `script-src 'nonce-${nonce}' 'strict-dynamic'${development}`,
    `style-src 'self' 'nonce-${nonce}'`,
    // Attached screenshots come through the API, and are shown from memory.
    "img-src 'self' data:",
    "font-src 'self'",
    "connect-src 'self'",
    "form-action 'self'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}

export function proxy(request: NextRequest): NextResponse {
  const { COPPICE_PUBLIC_URL: origin = 'http://localhost', COPPICE_LISTEN_HOST } = process.env;
  const refusal = hostRefusal(request, { origin, listenHost: COPPICE_LISTEN_HOST });
  if (refusal) return new NextResponse(refusal, { status: 403 });
  const { pathname, search } = request.nextUrl;
  const nonce = btoa(crypto.randomUUID());
  const policy = contentSecurityPolicy(nonce);
  // Next reads the nonce for its own scripts from the request's policy.
  const headers = new Headers(request.headers);
  headers.set('content-security-policy', policy);
  headers.set('x-nonce', nonce);
  // A layout is not told its page's address, and needs it to come back after signing in.
  headers.set('x-path', pathname + search);
  const response = NextResponse.next({ request: { headers } });
  response.headers.set('content-security-policy', policy);
  return response;
}

export const config = { matcher: '/((?!api/|_next/static/).*)' };
