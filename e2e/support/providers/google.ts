import { demand, demandImage, demandSchema, isObject, sign, type Wire } from './wire';

const partsOf = (content, kind: string) => content?.parts.filter((part) => part[kind]) ?? [];

const namesOf = (content, kind: string) => partsOf(content, kind).map((part) => part[kind].name);

/** Gemini 3, which signs the first call of each reply. */
export const google: Wire = {
  title: 'Google',
  provider: 'google',
  model: 'gemini-3-flash-preview',
  usd: [0.5, 0.05, 3],
  route: /^\/v1\/models\/[^/]+:streamGenerateContent/,
  hasKey: (headers, key) => headers['x-goog-api-key'] === key,
  messagesOf: ({ contents }) => contents,
  outputLimit: ({ generationConfig }) => generationConfig?.maxOutputTokens,

  check({ contents, tools = [] }) {
    for (const declared of tools.flatMap((it) => it.functionDeclarations)) {
      const { name, parameters, parametersJsonSchema } = declared;
      if (parameters ?? parametersJsonSchema)
        demandSchema(name, parameters ?? parametersJsonSchema);
      const unknown = /"(\$ref|\$schema|additionalProperties|const|propertyNames)":/;
      demand(
        !unknown.test(JSON.stringify(parameters ?? {})),
        `Unknown name in the schema of ${name}`,
      );
    }
    demand(contents.at(-1).role === 'user', 'The request must end with a user turn');
    for (const [at, content] of contents.entries()) {
      demand(content.parts.length > 0, 'contents.parts must not be empty');
      const calls = partsOf(content, 'functionCall');
      demand(
        String(namesOf(contents[at - 1], 'functionCall')) ===
          String(namesOf(content, 'functionResponse')),
        'A function call turn must be followed by as many function responses',
      );
      for (const { inlineData } of partsOf(content, 'inlineData')) {
        demand(inlineData.mimeType !== 'image/gif', 'Unsupported MIME type: image/gif');
        demandImage(inlineData.mimeType, inlineData.data);
      }
      if (calls.length === 0) continue;
      demand(contents[at - 1]?.role === 'user', 'A function call must follow a user turn');
      demand(
        calls.every((it) => isObject(it.functionCall.args)),
        'args must be a Struct',
      );
      demand(
        calls[0].thoughtSignature === sign(at),
        'A function call is missing its thought_signature',
      );
    }
  },

  events({ text, calls, ending }, { contents }) {
    const parts = [
      ...(text ? [{ text }] : []),
      ...calls.map(({ id, name, input }, at) => ({
        functionCall: { id, name, args: input },
        thoughtSignature: at === 0 ? sign(contents.length) : undefined,
      })),
    ];
    const candidate = {
      refusal: { finishReason: 'SAFETY', finishMessage: text },
      malformed: { finishReason: 'MALFORMED_FUNCTION_CALL', finishMessage: text },
      none: { finishReason: 'STOP', content: { role: 'model', parts } },
    }[ending ?? 'none'];
    const usageMetadata = {
      promptTokenCount: 1000,
      cachedContentTokenCount: 800,
      candidatesTokenCount: 100,
    };
    return [{ candidates: [candidate], usageMetadata }];
  },

  error: (code, message) => ({ error: { code, message, status: 'INVALID_ARGUMENT' } }),
  listing: (models) => ({
    models: models.map((name) => ({
      name: `models/${name}`,
      supportedGenerationMethods: [name.includes('embed') ? 'embedContent' : 'generateContent'],
    })),
  }),
};
