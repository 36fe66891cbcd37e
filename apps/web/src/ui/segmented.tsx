import { ToggleGroup } from 'radix-ui';
import type { ReactNode } from 'react';

/** One choice among a few. `options` maps each value to its label. */
export function Segmented<Value extends string>(props: {
  label: string;
  value: Value;
  options: Record<Value, string>;
  onChange: (value: Value) => void;
}): ReactNode {
  return (
    <ToggleGroup.Root
      type="single"
      role="radiogroup"
      aria-label={props.label}
      value={props.value}
      onValueChange={(value) => value && props.onChange(value as Value)}
      className="inline-flex h-9 max-w-full shrink-0 overflow-x-auto rounded-md bg-sunken p-0.5 md:h-8"
    >
      {Object.entries<string>(props.options).map(([value, label]) => (
        <ToggleGroup.Item
          key={value}
          value={value}
          className="-outline-offset-1 whitespace-nowrap rounded-[5px] px-2.5 font-medium text-muted text-sm hover:text-ink aria-checked:bg-surface aria-checked:text-ink aria-checked:shadow-xs"
        >
          {label}
        </ToggleGroup.Item>
      ))}
    </ToggleGroup.Root>
  );
}
