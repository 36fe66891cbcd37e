import {
  type Document,
  isMap,
  isNode,
  isScalar,
  LineCounter,
  parseDocument,
  type Scalar,
  visit,
  type YAMLMap,
} from 'yaml';
import { z } from 'zod';
import { CoppiceError, type ErrorText, messageOf, type Problem } from '../base/errors';
import { isNestedTooDeep, MAX_NESTING } from '../base/nesting';
import { describeIssues, formatPath, type IssuePath } from './problems';

export const MAX_DEFINITION_LENGTH = 256 * 1024;
const MAX_ALIASES = 500;

const TOO_DEEP = `The file nests more than ${MAX_NESTING} levels deep, or an alias holds itself.`;

/** What copying from a web page or a chat leaves behind, which a YAML error does not name. */
const PASTING_SLIPS: [RegExp, string][] = [
  [/^```/m, 'Remove the ``` lines around the definition.'],
  [/^[ -]*(\w+:)?\u00A0/m, 'This line has a no-break space. Replace it with an ordinary space.'],
];

export interface DefinitionFile {
  source: string;
  file?: string;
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

function findRepeatedKey({ items }: YAMLMap): Scalar | undefined {
  const seen = new Set<unknown>();
  for (const { key } of items) {
    if (!isScalar(key)) continue;
    if (seen.has(key.value)) return key;
    seen.add(key.value);
  }
  return undefined;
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
  // The library compares each key with every other, so repeated ones are looked for below.
  const options = { lineCounter, prettyErrors: false, merge: true, uniqueKeys: false };
  const document = parseDocument(text, options);
  const [error] = document.errors;
  if (error?.code === 'RESOURCE_EXHAUSTION') throw refuse(TOO_DEEP);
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

  let aliases = 0;
  visit(document, {
    Alias() {
      // The library walks the whole file for each alias inside another's value.
      if (++aliases > MAX_ALIASES) throw refuse(`The file has more than ${MAX_ALIASES} aliases.`);
    },
    Map(_, map) {
      const repeated = findRepeatedKey(map);
      if (repeated)
        throw refuse(
          'Not valid YAML: Map keys must be unique.',
          lineCounter.linePos(repeated.range?.[0] ?? 0).line,
        );
      // A key with nothing after it says the same as no key.
      map.items = map.items.filter(
        ({ value }) => !(isScalar(value) && value.source === '' && value.value === null),
      );
    },
  });
  return document;
}

export function editorSchemaOf(schema: z.ZodType): Record<string, unknown> {
  return z.toJSONSchema(schema, { io: 'input', target: 'draft-7' });
}

/** A YAML file that knows the line of each of its fields. */
export class YamlFile {
  private readonly lineCounter = new LineCounter();
  private readonly document: Document;

  constructor(private readonly input: DefinitionFile) {
    this.document = readYaml(input, this.lineCounter);
  }

  has(key: string): boolean {
    return this.document.has(key);
  }

  private problemAt(path: IssuePath, message: string): Problem {
    const offset = offsetOf(this.document, path);
    const line = offset === undefined ? undefined : this.lineCounter.linePos(offset).line;
    return { path: formatPath(path), message, line };
  }

  /** A problem has no command in it, since a form shows it beside its field. */
  readonly refusal = (path: IssuePath, text: string | ErrorText): CoppiceError => {
    const refuse = (words: string): CoppiceError =>
      refusalOf([this.problemAt(path, words)], this.input.file);
    if (typeof text === 'string') return refuse(text);
    const { summary, problems } = refuse(text.summary);
    const { message } = refuse(text.message);
    return new CoppiceError('invalid', { message, summary, next: text.next }, problems);
  };

  parse<Value>(schema: z.ZodType<Value>): Value {
    let value: unknown;
    try {
      value = this.document.toJS();
    } catch (error) {
      throw this.refusal([], `Not valid YAML: ${messageOf(error)}.`);
    }
    if (isNestedTooDeep(value)) throw this.refusal([], TOO_DEEP);
    const parsed = schema.safeParse(value, { reportInput: true });
    if (parsed.success) return parsed.data;
    const issues = describeIssues(parsed.error.issues, editorSchemaOf(schema));
    throw refusalOf(
      issues.map(({ path, message }) => this.problemAt(path, message)),
      this.input.file,
    );
  }
}
