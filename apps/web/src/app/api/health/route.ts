import { databaseNow } from '@coppice/db';
import { services } from '@/server/services';

export const dynamic = 'force-dynamic';

export async function GET(): Promise<Response> {
  try {
    await databaseNow((await services()).store.db);
    return Response.json(
      { ok: true },
      { headers: { 'coppice-start-id': process.env.COPPICE_START_ID ?? '' } },
    );
  } catch (error) {
    console.error(error);
    return Response.json({ ok: false }, { status: 503 });
  }
}
