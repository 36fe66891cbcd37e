import { databaseNow } from '@coppice/db';
import { hostGuard } from '@/server/http';
import { log } from '@/server/log';
import { services } from '@/server/services';

export const dynamic = 'force-dynamic';

export async function GET(request: Request): Promise<Response> {
  try {
    const started = await services();
    const refused = hostGuard(request, started);
    if (refused) return refused;
    await databaseNow(started.store.db);
    return Response.json(
      { ok: true },
      { headers: { 'coppice-start-id': process.env.COPPICE_START_ID ?? '' } },
    );
  } catch (error) {
    log.error({ err: error }, 'Not healthy');
    return Response.json({ ok: false }, { status: 503 });
  }
}
