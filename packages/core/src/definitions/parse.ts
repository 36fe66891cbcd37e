import type { z } from 'zod';
import type { CoppiceError, ErrorText } from '../base/errors';
import { adviseInWords } from '../base/terminal-wording';
import { type Action, actionSchema } from './action';
import { type Actor, actorSchema } from './actor';
import type { IssuePath } from './problems';
import { type Profile, profileSchema } from './profile';
import { type Project, projectSchema } from './project';
import { type DefinitionFile, editorSchemaOf, YamlFile } from './yaml-file';

export const DEFINITION_KINDS = ['project', 'actor', 'action', 'profile'] as const;
export type DefinitionKind = (typeof DEFINITION_KINDS)[number];

export interface Definitions {
  project: Project;
  actor: Actor;
  action: Action;
  profile: Profile;
}

export type Definition = {
  [Kind in DefinitionKind]: { kind: Kind; body: Definitions[Kind] };
}[DefinitionKind];

const SCHEMAS: { [Kind in DefinitionKind]: z.ZodType<Definitions[Kind]> } = {
  project: projectSchema,
  actor: actorSchema,
  action: actionSchema,
  profile: profileSchema,
};

/** The keys that tell which kind a file is. */
const MARKS: Record<DefinitionKind, string[]> = {
  project: ['resources'],
  actor: ['kind', 'steps', 'provider'],
  action: ['definition_of_done', 'strategy_actor', 'execution_actor'],
  profile: ['gates', 'extends'],
};

/** A parsed file, and a way to refuse it at the line of one of its fields. */
export type ParsedFile = Definition & {
  refusal(path: IssuePath, text: string | ErrorText): CoppiceError;
};

export function jsonSchemaOf(kind: DefinitionKind): Record<string, unknown> {
  return editorSchemaOf(SCHEMAS[kind]);
}

export function parseDefinition(input: DefinitionFile, expected?: DefinitionKind): ParsedFile {
  const file = new YamlFile(input);
  const { refusal } = file;
  const marked = DEFINITION_KINDS.filter((kind) => MARKS[kind].some((key) => file.has(key)));
  const kind = expected ?? marked[0];
  if (!kind) throw refusal([], 'This is not a project, actor, action or profile.');
  if (marked[0] && !marked.includes(kind)) {
    const text = adviseInWords(
      `This defines no ${kind}.`,
      [{ do: 'create_definition', kind: marked[0] }],
      (create) => `Use: ${create}`,
    );
    throw refusal([], text);
  }
  return { kind, body: file.parse<unknown>(SCHEMAS[kind]), refusal } as ParsedFile;
}
