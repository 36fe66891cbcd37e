import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CoppiceError, listSome, operationFrom } from '@coppice/core';
import { query } from './sql';
import { type Db, lock } from './store';

// Encrypts what must be read again, with a key that the database never holds. A sealed value is
// `sealed.1.KEY_ID.DATA`, where DATA is the nonce, the text and the tag of AES-256-GCM, in base64url.

export const SEALED = 'sealed.1.';
const KEY_FILE = 'secret-key';
const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

const HOLDERS = `
  SELECT 'the secret ' || name AS holder, split_part(sealed, '.', 3) AS key FROM secrets
  UNION ALL
  SELECT 'the webhook ' || name, split_part(secret, '.', 3) FROM webhooks WHERE secret LIKE '${SEALED}%'
  ORDER BY holder`;

interface Key {
  id: string;
  bytes: Buffer;
}

function deriveKey(text: string): Key {
  const derive = (purpose: string, length: number): Buffer =>
    Buffer.from(hkdfSync('sha256', text, '', `coppice ${purpose}`, length));
  return { id: derive('key id', 6).toString('hex'), bytes: derive('stored secrets', 32) };
}

/** `label` says where a value belongs, so that one cannot be moved to another row and be used there. */
export type Seal = (label: string, text: string) => string;

export class Vault {
  private readonly file: string;

  private readonly given: string | undefined;
  private readonly shared: string | undefined;

  /**
   * The key is COPPICE_SECRET_KEY, or else a file in the data folder. Servers that are given their
   * session secret may have no lasting folder, so until there is a file, that secret is the key.
   */
  constructor(home: string, environment: Record<string, string | undefined>) {
    this.file = join(home, KEY_FILE);
    this.given = operationFrom(environment).COPPICE_SECRET_KEY;
    this.shared = environment.COPPICE_GIVEN_AUTH_SECRET?.trim();
  }

  /** Read at each use, so that a key that is put back serves at once. The first encrypts, and any opens. */
  private findKeys(): Key[] {
    const filed = existsSync(this.file) ? readFileSync(this.file, 'utf8').trim() : undefined;
    return [this.given, filed, this.shared].flatMap((text) => (text ? deriveKey(text) : []));
  }

  get keySource(): string {
    return this.given ? 'COPPICE_SECRET_KEY' : this.file;
  }

  private lacksKeyFor(holders: string[]): CoppiceError {
    const where = this.keySource;
    const cause =
      this.given || existsSync(this.file) ? `${where} holds another key` : `${where} is missing`;
    const message = `The key for ${listSome(holders, 5)} is not here: ${cause}. What it encrypted is unharmed.\nPut the key back in ${this.file} or in COPPICE_SECRET_KEY. If it is lost, remove what it encrypted and enter that again.`;
    return new CoppiceError('missing_secret_key', message);
  }

  /** Why something that is stored cannot be opened here, if that is so. */
  async findProblem(db: Db): Promise<CoppiceError | undefined> {
    const rows = await query<{ holder: string; key: string }>(db, HOLDERS);
    const own = rows.length > 0 ? this.findKeys().map(({ id }) => id) : [];
    const holders = rows.filter(({ key }) => !own.includes(key)).map(({ holder }) => holder);
    return holders.length > 0 ? this.lacksKeyFor(holders) : undefined;
  }

  /** For use within the transaction `db`. A key is made only while nothing needs another. */
  async sealer(db: Db): Promise<Seal> {
    await lock(db, 'vault');
    const problem = await this.findProblem(db);
    if (problem) throw problem;
    const isKept = this.given || existsSync(this.file);
    const key = (isKept && this.findKeys()[0]) || this.makeKey();
    return (label, text) => {
      const nonce = randomBytes(NONCE_BYTES);
      const cipher = createCipheriv(CIPHER, key.bytes, nonce).setAAD(Buffer.from(label));
      const data = Buffer.concat([nonce, cipher.update(text), cipher.final(), cipher.getAuthTag()]);
      return `${SEALED}${key.id}.${data.toString('base64url')}`;
    };
  }

  private makeKey(): Key {
    const text = this.shared || randomBytes(32).toString('hex');
    writeFileSync(`${this.file}.new`, `${text}\n`, { mode: 0o600, flush: true });
    renameSync(`${this.file}.new`, this.file);
    return deriveKey(text);
  }

  /** `holder` names it in an error, such as "the secret NPM_TOKEN". */
  open(label: string, sealed: string, holder: string): string {
    const [id, encoded = ''] = sealed.slice(SEALED.length).split('.');
    const key = this.findKeys().find((it) => it.id === id);
    if (!key) throw this.lacksKeyFor([holder]);
    const data = Buffer.from(encoded, 'base64url');
    try {
      const nonce = data.subarray(0, NONCE_BYTES);
      const cipher = createDecipheriv(CIPHER, key.bytes, nonce, { authTagLength: TAG_BYTES });
      cipher.setAAD(Buffer.from(label)).setAuthTag(data.subarray(-TAG_BYTES));
      const text = cipher.update(data.subarray(NONCE_BYTES, -TAG_BYTES));
      return Buffer.concat([text, cipher.final()]).toString();
    } catch {
      const message = `What is stored for ${holder} is damaged. Remove it, and enter it again.`;
      throw new CoppiceError('missing_secret_key', message);
    }
  }
}
