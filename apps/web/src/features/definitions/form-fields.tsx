import type { DefinitionKind, Problem } from '@coppice/core';
import { Plus, Trash2 } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { stringify } from 'yaml';
import { Button, IconButton } from '@/ui/button';
import { Checkbox, FieldNote, SelectField, TextField } from '@/ui/field';
import { asText, linesOf } from '@/ui/format';
import { useNames } from './definition-queries';
import type { FormField, Values } from './form-field';
import { ModelField } from './model-field';
import { asValues, readYaml } from './source';

interface FieldProps<Field = FormField> {
  field: Field;
  /** Its place in the file, as the server names it in a problem. */
  path: string;
  value: unknown;
  siblings: Values;
  problems: Problem[];
  onChange: (value: unknown) => void;
}

function isAtOrUnder(path: string, parent: string): boolean {
  return path === parent || path.startsWith(`${parent}.`) || path.startsWith(`${parent}[`);
}

/** The messages for `path`, apart from those that the fields at `inner` show themselves. */
function errorAt(problems: Problem[], path: string, inner: string[] = []): string | undefined {
  const own = problems.filter(
    (problem) =>
      isAtOrUnder(problem.path, path) && !inner.some((other) => isAtOrUnder(problem.path, other)),
  );
  return own.map((problem) => problem.message).join(' ') || undefined;
}

function toText({ type }: FormField, value: unknown): string {
  if (value === undefined || value === null) return '';
  if (type === 'yaml') return stringify(value, { lineWidth: 0 }).trimEnd();
  return type === 'lines' ? [value].flat().map(asText).join('\n') : asText(value);
}

function fromText({ type }: FormField, text: string): unknown {
  if (text.trim() === '') return undefined;
  if (type === 'lines') return linesOf(text);
  // What is not YAML yet is kept as text, which the server then refuses at this field.
  if (type === 'yaml') return readYaml(text).value ?? text;
  const isNumeric = (type === 'number' || type === 'threshold') && Number.isFinite(Number(text));
  return isNumeric ? Number(text) : text;
}

function ReferenceField(
  props: ComponentProps<typeof TextField> & { to: DefinitionKind },
): ReactNode {
  return <TextField {...props} suggestions={useNames(props.to)} />;
}

/** Holds the text as it was typed, since a blank line or a trailing dot has no value yet. */
function TypedField({ field, path, value, siblings, problems, onChange }: FieldProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const written = toText(field, value);
  // The value also changes in the file, by a merge, and when a row above is removed.
  const text =
    typed !== undefined && toText(field, fromText(field, typed)) === written ? typed : written;
  const { type, label, hint, optional, placeholder } = field;
  const props = {
    label,
    hint,
    optional,
    placeholder,
    value: text,
    error: (type === 'yaml' ? readYaml(text).error : undefined) ?? errorAt(problems, path),
    onChange: (next: string) => {
      setTyped(next);
      onChange(fromText(field, next));
    },
  };
  if (type === 'reference') return <ReferenceField {...props} to={field.to} />;
  if (type === 'model') return <ModelField {...props} actor={siblings} />;
  return (
    <TextField
      {...props}
      multiline={['prose', 'lines', 'yaml'].includes(type) || text.includes('\n')}
      code={['code', 'lines', 'yaml'].includes(type)}
      suggestions={type === 'threshold' ? ['ask', 'auto', '0.8'] : undefined}
    />
  );
}

function Fieldset(props: { field: FormField; error?: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className="min-w-0 space-y-2">
      <legend className="mb-1 font-medium text-sm">{props.field.label}</legend>
      <FieldNote hint={props.field.hint} error={props.error} />
      {props.children}
    </fieldset>
  );
}

function GroupField(props: FieldProps<FormField & { type: 'group' }>): ReactNode {
  const { field, path, problems } = props;
  const values = asValues(props.value);
  const inner = field.fields.map(({ key }) => `${path}.${key}`);
  const change = (changes: Values): void => {
    const merged = { ...values, ...changes };
    props.onChange(Object.values(merged).some((value) => value !== undefined) ? merged : undefined);
  };
  return (
    <Fieldset field={field} error={errorAt(problems, path, inner)}>
      <div className="grid grid-cols-2 gap-3 rounded-lg border bg-canvas p-3">
        <Fields {...props} fields={field.fields} values={values} onChange={change} />
      </div>
    </Fieldset>
  );
}

function ListField(props: FieldProps<FormField & { type: 'list' }>): ReactNode {
  const { field, path, value, problems, onChange } = props;
  const rows: unknown[] = value === undefined || value === null ? [] : [value].flat();
  const inner = rows.flatMap((_, row) => field.fields.map(({ key }) => `${path}[${row}].${key}`));
  const remove = (row: number): void =>
    onChange(rows.length > 1 ? rows.toSpliced(row, 1) : undefined);
  return (
    <Fieldset field={field} error={errorAt(problems, path, inner)}>
      {rows.map((item, row) => {
        const isBare = typeof item === 'string';
        const values = isBare && field.shorthand ? { [field.shorthand]: item } : asValues(item);
        const change = (changes: Values): void => {
          const bare = isBare && field.shorthand && field.shorthand in changes;
          onChange(
            rows.with(row, bare ? (Object.values(changes)[0] ?? '') : { ...values, ...changes }),
          );
        };
        return (
          <div key={row} className="relative rounded-lg border bg-canvas p-3">
            <div className="space-y-3">
              <Fields
                fields={field.fields}
                path={`${path}[${row}]`}
                values={values}
                problems={problems}
                onChange={change}
              />
            </div>
            <IconButton
              label={`Remove this ${field.item}`}
              icon={Trash2}
              className="absolute top-0.5 right-1"
              onClick={() => remove(row)}
            />
          </div>
        );
      })}
      <Button icon={Plus} onClick={() => onChange([...rows, field.blank ?? {}])}>
        Add {field.item}
      </Button>
    </Fieldset>
  );
}

function AnyField(props: FieldProps): ReactNode {
  const { field, value, onChange } = props;
  const text = { label: field.label, hint: field.hint, error: errorAt(props.problems, props.path) };
  switch (field.type) {
    case 'group':
      return <GroupField {...props} field={field} />;
    case 'list':
      return <ListField {...props} field={field} />;
    case 'flag': {
      const checked = /^(true|yes|on)$/i.test(asText(value ?? field.default));
      return <Checkbox {...text} checked={checked} onChange={onChange} />;
    }
    case 'choice': {
      const unset = field.optional || !value ? [{ value: '', label: 'Not set' }] : [];
      return (
        <SelectField
          {...text}
          value={asText(value)}
          options={[...unset, ...field.options]}
          onChange={(chosen) => onChange(chosen || undefined)}
        />
      );
    }
    default:
      return <TypedField {...props} />;
  }
}

export function Fields(props: {
  fields: FormField[];
  path?: string;
  values: Values;
  problems: Problem[];
  onChange: (changes: Values) => void;
}): ReactNode {
  const { fields, values } = props;
  return fields
    .filter((field) => field.when?.(values) ?? true)
    .map((field) => (
      <AnyField
        key={`${field.key} ${fields.indexOf(field)}`}
        field={field}
        path={props.path ? `${props.path}.${field.key}` : field.key}
        value={values[field.key]}
        siblings={values}
        problems={props.problems}
        onChange={(value) => props.onChange({ [field.key]: value })}
      />
    ));
}
