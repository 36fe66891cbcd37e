import { storableJson } from './columns';
import type { Write } from './sql';

/** Rows travel as JSON, where a field that only some rows have is NULL in the others. */
type Written<Row> = { [Field in keyof Row]?: unknown };

/** Words statements about a table's rows, which have the fields that Prisma gives them. */
export class Table<Row> {
  /** For a SELECT: every column, under its field's name. */
  readonly fields: string;

  constructor(
    private readonly name: string,
    private readonly key: readonly (keyof Row & string)[],
    private readonly columns: Record<keyof Row & string, string>,
  ) {
    this.fields = this.only(...(Object.keys(columns) as (keyof Row & string)[]));
  }

  /** For a SELECT: the columns of these fields. */
  only(...fields: (keyof Row & string)[]): string {
    return fields.map((field) => `${this.name}.${this.columns[field]} AS "${field}"`).join(', ');
  }

  /** For a SELECT: the columns of all other fields. */
  except(left: keyof Row & string): string {
    const all = Object.keys(this.columns) as (keyof Row & string)[];
    return this.only(...all.filter((field) => field !== left));
  }

  private columnOf(field: string): string {
    return this.columns[field as keyof Row & string];
  }

  /** The columns are those that any row has. Without rows there is no write. */
  private write(
    rows: readonly Written<Row>[],
    word: (source: string, columns: string[], key: string[]) => string,
  ): Write[] {
    if (rows.length === 0) return [];
    const given = Object.keys(this.columns).filter((field) => rows.some((row) => field in row));
    const records = rows.map((row) =>
      Object.fromEntries(given.map((field) => [this.columnOf(field), row[field as keyof Row]])),
    );
    const text = word(
      `json_populate_recordset(NULL::${this.name}, $1::json)`,
      given.map((field) => this.columnOf(field)),
      this.key.map((field) => this.columnOf(field)),
    );
    return [{ text, value: storableJson(records) }];
  }

  /** `existing` says what becomes of a row whose key is taken. */
  insert(rows: readonly Written<Row>[], existing: 'fail' | 'keep' | 'replace' = 'fail'): Write[] {
    return this.write(rows, (source, columns, key) => {
      const insert = `INSERT INTO ${this.name} (${columns}) SELECT ${columns} FROM ${source}`;
      if (existing === 'fail') return insert;
      if (existing === 'keep') return `${insert} ON CONFLICT DO NOTHING`;
      const changes = columns
        .filter((it) => !key.includes(it))
        .map((it) => `${it} = excluded.${it}`);
      return `${insert} ON CONFLICT (${key}) DO UPDATE SET ${changes}`;
    });
  }

  /** Sets the given fields of the rows with the given keys, where `condition` holds. */
  update(rows: readonly Written<Row>[], condition = 'true'): Write[] {
    return this.write(rows, (source, columns, key) => {
      const changes = columns.filter((it) => !key.includes(it)).map((it) => `${it} = given.${it}`);
      return `UPDATE ${this.name} SET ${changes} ${this.joined('FROM', source, key)} AND ${condition}`;
    });
  }

  delete(keys: readonly Written<Row>[]): Write[] {
    return this.write(
      keys,
      (source, _, key) => `DELETE FROM ${this.name} ${this.joined('USING', source, key)}`,
    );
  }

  /** The planner expects a hundred rows from JSON, and would read a whole table to match them. */
  private joined(word: string, source: string, key: string[]): string {
    const matches = key.map((it) => `${this.name}.${it} = given.${it}`);
    const indexed = `${this.name}.${key[0]} = ANY (ARRAY(SELECT ${key[0]} FROM ${source}))`;
    return `${word} ${source} AS given WHERE ${[indexed, ...matches].join(' AND ')}`;
  }
}
