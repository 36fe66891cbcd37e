import { type ApiInputs, type ApiOutputs, CoppiceError } from '@coppice/core';
import { type Db, findPlan, hasChanged, loadBlobs } from '@coppice/db';

/**
 * A repository's file may be a page or an SVG with a script, and must never run as the dashboard.
 * So it has no type that a browser would open, is always a download, and is sandboxed besides.
 */
export async function readContent(
  db: Db,
  { plan: reference, hash, name = hash }: ApiInputs['plans']['content'],
): Promise<ApiOutputs['plans']['content']> {
  const plan = await findPlan(db, reference);
  // A hash alone could name the content of any project.
  const isKnown = await hasChanged(db, [plan.id, ...plan.links.variants], { hash });
  const bytes = isKnown ? (await loadBlobs(db, [hash])).get(hash) : undefined;
  if (!bytes) throw new CoppiceError('not_found', 'No file of the plan has had that content.');
  const encoded = Buffer.from(name).toString('hex').replace(/../g, '%$&');
  return {
    headers: {
      'content-disposition': `attachment; filename*=UTF-8''${encoded}`,
      'content-security-policy': "sandbox; default-src 'none'",
      'cross-origin-resource-policy': 'same-origin',
      'x-content-type-options': 'nosniff',
    },
    body: new File([bytes as Uint8Array<ArrayBuffer>], name, { type: 'application/octet-stream' }),
  };
}
