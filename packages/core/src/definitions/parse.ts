import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument, visit } from 'yaml';
import { z } from 'zod';
import { CoppiceError, messageOf, type Problem } from '../errors';
import { type Action, actionSchema } from './action';
import { type Actor, actorSchema } from './actor';
import { describeIssues, formatPath, type IssuePath } from './problems';
import { type Profile, profileSchema } from './profile';
import { type Project, projectSchema } from './project';

export const DEFINITION_KINDS = ['project', 'actor', 'action', 'profile'] as const;
export type DefinitionKind = (typeof DEFINITION_KINDS)[number];
export const MAX_DEFINITION_LENGTH = 256 * 1024;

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

/** What copying from a web page or a chat leaves behind, which a YAML error does not name. */
const PASTING_SLIPS: [RegExp, string][] = [
  [/^```/m, 'Remove the ``` lines around the definition.'],
  [/^[ -]*(\w+:)?\u00A0/m, 'This line has a no-break space. Replace it with an ordinary space.'],
];

export interface DefinitionFile {
  source: string;
  file?: string;
}

/** A parsed file, and a way to refuse it at the line of one of its fields. */
export type ParsedFile = Definition & { refusal(path: IssuePath, message: string): CoppiceError };

export function jsonSchemaOf(kind: DefinitionKind): Record<string, unknown> {
  return z.toJSONSchema(SCHEMAS[kind], { io: 'input', target: 'draft-7' });
}

function refusalOf(problems: Problem[], file: string | undefined): CoppiceError {
  const lines = problems.map(({ line, message }) => {
    const place = [file, line && `line ${line}`].filter(Boolean).join(', ');
    return place ? `${place}: ${message}` : message;
  });
  const placed = problems.map((problem) => ({ ...problem, file }));
  return new CoppiceError('invalid', lines.join('\n'), placed);
}

/** The offset of the key at `path`, or of the closest thing around it that exists. */
function offsetOf(document: Document, path: IssuePath): number | undefined {
  if (path.length === 0) return undefined;
  const parent = document.getIn(path.slice(0, -1), true);
  const node = isMap(parent)
    ? parent.items.find((pair) => isScalar(pair.key) && pair.key.value === path.at(-1))?.key
    : document.getIn(path, true);
  return (isNode(node) ? node.range?.[0] : undefined) ?? offsetOf(document, path.slice(0, -1));
}

function readYaml({ source, file }: DefinitionFile, lineCounter: LineCounter): Document {
  const refuse = (message: string, line?: number): CoppiceError =>
    refusalOf([{ message, line, path: '' }], file);
  if (source.length > MAX_DEFINITION_LENGTH) {
    throw refuse(`The file is larger than ${MAX_DEFINITION_LENGTH / 1024} KB.`);
  }
  if (/[\0\uFFFD]/.test(source)) throw refuse('The file is not UTF-8 text. Save it as UTF-8.');

  // YAML counts a lone CR as a line end, and the library does not.
  const text = source.replace(/\r(?!\n)/g, '\n');
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true });
  const [error] = document.errors;
  if (error) {
    for (const [pattern, advice] of PASTING_SLIPS) {
      const offset = text.search(pattern);
      if (offset >= 0) throw refuse(advice, lineCounter.linePos(offset).line);
    }
    const cause =
      error.code === 'MULTIPLE_DOCS'
        ? 'A file holds one definition'
        : `Not valid YAML: ${error.message}`;
    throw refuse(`${cause}.`, lineCounter.linePos(error.pos[0]).line);
  }
  if (!isMap(document.contents)) throw refuse('Expected a definition, with keys such as "name:".');

  // A key with nothing after it says the same as no key.
  visit(document, {
    Pair: (_, { value }) =>
      isScalar(value) && value.source === '' && value.value === null ? visit.REMOVE : undefined,
  });
  return document;
}

export function parseDefinition(input: DefinitionFile, expected?: DefinitionKind): ParsedFile {
  const lineCounter = new LineCounter();
  const document = readYaml(input, lineCounter);
  const problemAt = (path: IssuePath, message: string): Problem => {
    const offset = offsetOf(document, path);
    const line = offset === undefined ? undefined : lineCounter.linePos(offset).line;
    return { path: formatPath(path), message, line };
  };
  const refusal = (path: IssuePath, message: string): CoppiceError =>
    refusalOf([problemAt(path, message)], input.file);

  const marked = DEFINITION_KINDS.filter((kind) => MARKS[kind].some((key) => document.has(key)));
  const kind = expected ?? marked[0];
  if (!kind) throw refusal([], 'This is not a project, actor, action or profile.');
  if (marked[0] && !marked.includes(kind)) {
    throw refusal([], `This defines no ${kind}. Use: agents ${marked[0]} create -f FILE`);
  }

  let value: unknown;
  try {
    value = document.toJS();
  } catch (error) {
    throw refusal([], `Not valid YAML: ${messageOf(error)}.`);
  }
  const parsed = SCHEMAS[kind].safeParse(value, { reportInput: true });
  if (parsed.success) return { kind, body: parsed.data, refusal } as ParsedFile;
  const issues = describeIssues(parsed.error.issues, jsonSchemaOf(kind));
  throw refusalOf(
    issues.map(({ path, message }) => problemAt(path, message)),
    input.file,
  );
}
