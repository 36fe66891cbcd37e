import { serveMetrics } from '@/server/http';
import { services } from '@/server/services';

export async function GET(request: Request): Promise<Response> {
  return serveMetrics(request, await services());
}
