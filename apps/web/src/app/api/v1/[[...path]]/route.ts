import { serveApi } from '@/server/http';
import { services } from '@/server/services';

async function handle(request: Request): Promise<Response> {
  return serveApi(request, await services());
}

export { handle as DELETE, handle as GET, handle as PATCH, handle as POST, handle as PUT };
