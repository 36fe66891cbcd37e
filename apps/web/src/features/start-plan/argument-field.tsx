import type { ReactNode } from 'react';
import { Checkbox, SelectField, TextField } from '@/ui/field';
import { asText, sentenceCase } from '@/ui/format';
import type { Input } from './inputs';

const CONTROLS: Record<string, 'email' | 'date' | 'url'> = {
  email: 'email',
  date: 'date',
  uri: 'url',
};

/** Every value is kept as text, which the server reads by the schema's types. */
export function ArgumentField(props: {
  input: Input;
  value: string;
  error?: string;
  onChange: (value: string) => void;
}): ReactNode {
  const { input, value, error, onChange } = props;
  const isOptional = !input.required && input.default === undefined;
  const text = { label: input.title ?? sentenceCase(input.name), hint: input.description, error };
  if (input.type === 'boolean') {
    return <Checkbox {...text} checked={value === 'true'} onChange={(on) => onChange(`${on}`)} />;
  }
  const field = { ...text, optional: isOptional, value, onChange };
  if (input.enum) {
    const blank = input.default === undefined ? [{ value: '', label: 'Choose…' }] : [];
    return <SelectField {...field} options={[...blank, ...input.enum.map(asText)]} />;
  }
  if (input.type === 'integer' || input.type === 'number') {
    const step = input.type === 'integer' ? 1 : 'any';
    return (
      <TextField
        {...field}
        required={!isOptional}
        number={{ min: input.minimum, max: input.maximum, step }}
      />
    );
  }
  const isJson = input.type === 'array' || input.type === 'object';
  return (
    <TextField
      {...field}
      required={input.required && input.default === undefined}
      type={CONTROLS[input.format ?? '']}
      multiline={isJson}
      code={isJson}
      placeholder={isJson ? `A JSON ${input.type}` : undefined}
    />
  );
}
