import { parse as parseToml, TomlError } from 'smol-toml';
import { CoppiceError } from '../../base/errors';
import { isRecord } from '../../base/plain-data';
import { firstLine } from '../../base/text';

/** What a proposal is made from. Paths count from the top of the repository. */
export interface RepositoryFiles {
  paths: readonly string[];
  /** The bytes of the files that `manifestsToRead` names. */
  contents: ReadonlyMap<string, Uint8Array>;
  executables?: readonly string[];
  /** Programs that the sandbox is known not to have. */
  lacking?: readonly string[];
}

/** Windows PowerShell writes UTF-16, with a byte order mark, for `pip freeze > requirements.txt`. */
function decode(bytes: Uint8Array): string {
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes).replaceAll('\r\n', '\n');
}

function describeSyntaxError(error: unknown): string {
  const cause = firstLine((error as Error).message, 200).replace(/^Invalid TOML document: /, '');
  return error instanceof TomlError ? `${cause} on line ${error.line}` : cause;
}

/** One folder of a repository. */
export class ManifestFolder {
  /** Of all its files, at any depth. */
  readonly paths: string[];
  private readonly prefix: string;

  constructor(
    private readonly files: RepositoryFiles,
    readonly path: string,
  ) {
    const prefix = path && `${path}/`;
    this.prefix = prefix;
    this.paths = files.paths.flatMap((it) =>
      it.startsWith(prefix) ? it.slice(prefix.length) : [],
    );
  }

  get parent(): ManifestFolder | undefined {
    if (!this.path) return undefined;
    return new ManifestFolder(this.files, this.path.split('/').slice(0, -1).join('/'));
  }

  has(name: string): boolean {
    return this.paths.includes(name);
  }

  lacks(program: string): boolean {
    return this.files.lacking?.includes(program) ?? false;
  }

  /** The command that runs a script of the repository. One committed from Windows has no x bit. */
  commandFor(script: string): string {
    return this.files.executables?.includes(this.prefix + script)
      ? `./${script}`
      : `bash ${script}`;
  }

  /** Empty if there is no such file. */
  text(name: string): string {
    const bytes = this.files.contents.get(this.prefix + name);
    return bytes ? decode(bytes) : '';
  }

  /** What a JSON or TOML file holds, or nothing if there is no such file. */
  data(name: string): unknown {
    if (!this.has(name)) return undefined;
    const [format, parse] = name.endsWith('.json') ? ['JSON', JSON.parse] : ['TOML', parseToml];
    try {
      return parse(this.text(name));
    } catch (error) {
      throw new CoppiceError(
        'invalid',
        `${this.prefix}${name} is not valid ${format} (${describeSyntaxError(error)}), so nothing is proposed from it.`,
      );
    }
  }
}

/** The table at a path in a manifest. It is empty if anything else, or nothing, is there. */
export function tableAt(manifest: unknown, ...path: string[]): Record<string, unknown> {
  const table = isRecord(manifest) ? manifest : {};
  const [key, ...rest] = path;
  return key === undefined ? table : tableAt(table[key], ...rest);
}
