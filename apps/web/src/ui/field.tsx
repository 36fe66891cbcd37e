import clsx from 'clsx';
import { ChevronDown, Search } from 'lucide-react';
import type { KeyboardEvent, SyntheticEvent } from 'react';
import { type ComponentProps, type ReactNode, useId } from 'react';

const CONTROL =
  'w-full rounded-md border border-edge bg-surface px-2.5 text-sm -outline-offset-1 placeholder:text-muted disabled:bg-canvas aria-invalid:border-bad max-md:text-[1rem]';

export interface ControlProps {
  id: string;
  'aria-describedby': string;
  'aria-invalid': boolean;
}

export interface FieldText {
  label: string;
  hint?: string;
  error?: string;
  optional?: boolean;
}

export function Field(
  props: FieldText & { children: (control: ControlProps) => ReactNode },
): ReactNode {
  const id = useId();
  return (
    <div className="flex min-w-0 flex-col gap-1">
      <div className="flex items-baseline gap-2">
        <label htmlFor={id} className="font-medium text-sm">
          {props.label}
        </label>
        {props.optional && <span className="text-muted text-xs">Optional</span>}
      </div>
      {props.children({ id, 'aria-describedby': `${id}-note`, 'aria-invalid': !!props.error })}
      <FieldNote id={`${id}-note`} hint={props.hint} error={props.error} />
    </div>
  );
}

export function FieldNote(props: { id?: string; hint?: string; error?: string }): ReactNode {
  return (
    <p
      id={props.id}
      role={props.error ? 'alert' : undefined}
      className={clsx(
        'wrap-anywhere text-xs empty:hidden',
        props.error ? 'text-bad' : 'text-muted',
      )}
    >
      {props.error ?? props.hint}
    </p>
  );
}

/** A browser cannot point at a fault in a folded section, and would refuse the form in silence. */
function unfold({ currentTarget }: SyntheticEvent<HTMLElement>): void {
  currentTarget.closest('details')?.setAttribute('open', '');
}

export function Input({ className, ...rest }: ComponentProps<'input'>): ReactNode {
  return (
    <input
      autoComplete="off"
      onInvalid={unfold}
      className={clsx(CONTROL, 'h-9 md:h-8', className)}
      {...rest}
    />
  );
}

export function submitOnModEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  const sends = event.key === 'Enter' && (event.metaKey || event.ctrlKey);
  if (sends) event.currentTarget.form?.requestSubmit();
}

export function Textarea({ className, ...rest }: ComponentProps<'textarea'>): ReactNode {
  return (
    <textarea
      className={clsx(CONTROL, 'field-sizing-content block min-h-14 py-1.5', className)}
      onKeyDown={submitOnModEnter}
      onInvalid={unfold}
      {...rest}
    />
  );
}

type TextFieldProps = FieldText & {
  value: string;
  onChange: (value: string) => void;
  multiline?: boolean;
  code?: boolean;
  placeholder?: string;
  required?: boolean;
  autoFocus?: boolean;
  type?: 'email' | 'date' | 'url';
  suggestions?: readonly string[];
  number?: { min?: number; max?: number; step: 1 | 'any' };
};

export function TextField(props: TextFieldProps): ReactNode {
  const { value, placeholder, required, autoFocus, suggestions, number } = props;
  const shared = {
    value,
    placeholder,
    required,
    autoFocus,
    spellCheck: !props.code,
    className: props.code ? 'font-mono' : undefined,
    onChange: (event: { target: { value: string } }) => props.onChange(event.target.value),
  };
  return (
    <Field {...props}>
      {(control) =>
        props.multiline ? (
          <Textarea {...control} {...shared} />
        ) : (
          <>
            <Input
              {...control}
              {...shared}
              type={props.type}
              {...(number && { type: 'number', ...number })}
              list={suggestions && `${control.id}-list`}
            />
            {suggestions && (
              <datalist id={`${control.id}-list`}>
                {suggestions.map((suggestion) => (
                  <option key={suggestion} value={suggestion} />
                ))}
              </datalist>
            )}
          </>
        )
      }
    </Field>
  );
}

export type Option = string | { value: string; label: string };

/** For a filter: first the option that lets all pass, and then each name once. */
export function filterOptions(all: string, names: string[]): Option[] {
  return [{ value: '', label: all }, ...[...new Set(names)].filter(Boolean).sort()];
}

interface Choice {
  value: string;
  options: readonly Option[];
  onChange: (value: string) => void;
}

export function Select(props: Choice & Omit<ComponentProps<'select'>, keyof Choice>): ReactNode {
  const { options, onChange, className, ...rest } = props;
  return (
    <div className={clsx('relative', className)}>
      <select
        className={clsx(CONTROL, 'h-9 appearance-none truncate pr-7 md:h-8')}
        onChange={(event) => onChange(event.target.value)}
        {...rest}
      >
        {options.map((option) => {
          const { value, label } =
            typeof option === 'string' ? { value: option, label: option } : option;
          return (
            <option key={value} value={value}>
              {label}
            </option>
          );
        })}
      </select>
      <ChevronDown className="pointer-events-none absolute inset-y-0 right-2 my-auto size-3.5 text-muted" />
    </div>
  );
}

export function SelectField(props: FieldText & Choice): ReactNode {
  const { value, options, onChange } = props;
  return (
    <Field {...props}>
      {(control) => <Select {...control} value={value} options={options} onChange={onChange} />}
    </Field>
  );
}

export function Checkbox(props: {
  label: string;
  hint?: string;
  error?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}): ReactNode {
  const note = useId();
  return (
    <div className="shrink-0">
      <label className="flex w-fit cursor-pointer items-center gap-2 text-sm">
        <input
          type="checkbox"
          className="size-3.5 shrink-0"
          aria-describedby={note}
          checked={props.checked}
          onChange={(event) => props.onChange(event.target.checked)}
        />
        {props.label}
      </label>
      <div className="pl-5.5">
        <FieldNote id={note} hint={props.hint} error={props.error} />
      </div>
    </div>
  );
}

export function SearchInput(props: ComponentProps<'input'> & { label: string }): ReactNode {
  const { label, className, ...rest } = props;
  return (
    <div className={clsx('relative', className)}>
      <Search className="pointer-events-none absolute inset-y-0 left-2.5 my-auto size-3.5 text-muted" />
      <Input type="search" aria-label={label} placeholder={label} className="pl-8" {...rest} />
    </div>
  );
}
