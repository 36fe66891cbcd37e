export { liveness as GET } from '@/server/monitoring/probes';

export const dynamic = 'force-dynamic';
