import { readiness } from '@/server/monitoring/probes';
import { services } from '@/server/services';

export const dynamic = 'force-dynamic';

export function GET(): Promise<Response> {
  return readiness(services());
}
