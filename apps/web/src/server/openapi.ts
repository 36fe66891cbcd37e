import { API_PREFIX, contract, errorBodySchema } from '@coppice/core';
import { OpenAPIGenerator } from '@orpc/openapi';
import { ZodToJsonSchemaConverter } from '@orpc/zod/zod4';
import { z } from 'zod';

export async function openApiDocument(origin: string): Promise<unknown> {
  const generator = new OpenAPIGenerator({ schemaConverters: [new ZodToJsonSchemaConverter()] });
  const document = await generator.generate(contract, {
    info: { title: 'Coppice', version: '1' },
    servers: [{ url: origin + API_PREFIX }],
    security: [{ token: [] }],
    components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
  });
  const schema = z.toJSONSchema(errorBodySchema);
  const refused = { description: 'A refusal', content: { 'application/json': { schema } } };
  for (const operation of Object.values(document.paths ?? {}).flatMap((path) =>
    Object.values(path ?? {}),
  )) {
    Object.assign((operation as { responses: object }).responses, { '4XX': refused });
  }
  return document;
}
