import clsx from 'clsx';
import type { ReactNode } from 'react';
import { TEXT, TINT, type Tone } from './tone';

const TONES: Tone[] = ['ok', 'info', 'plum', 'warn'];

/** Someone's initial, in a colour that is the same for them everywhere. */
export function Avatar({ name, className }: { name: string; className?: string }): ReactNode {
  const letters = [...name];
  const sum = letters.reduce((total, letter) => total + (letter.codePointAt(0) ?? 0), 0);
  const tone = TONES[sum % TONES.length] ?? 'ok';
  return (
    <span
      aria-hidden
      className={clsx(
        'grid shrink-0 place-items-center rounded-full font-medium text-xs uppercase',
        TEXT[tone],
        TINT[tone],
        className ?? 'size-7',
      )}
    >
      {letters[0]}
    </span>
  );
}
