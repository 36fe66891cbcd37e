import type { ReactNode } from 'react';
import { Input } from '@/ui/field';

export function ReasonField(props: {
  value: string;
  onChange: (reason: string) => void;
  className?: string;
}): ReactNode {
  return (
    <Input
      aria-label="Reason"
      placeholder="Why? Optional, for the audit trail"
      maxLength={2000}
      className={props.className}
      value={props.value}
      onChange={(event) => props.onChange(event.target.value)}
    />
  );
}
