import { serveSignIn } from '@/server/http';
import { services } from '@/server/services';

async function handle(request: Request): Promise<Response> {
  return serveSignIn(request, await services());
}

export { handle as GET, handle as POST };
