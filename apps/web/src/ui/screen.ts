import { useMediaQuery } from 'usehooks-ts';

/** Whether there is room for two things side by side. Matches Tailwind's `lg`. */
export function useIsWide(): boolean {
  return useMediaQuery('(min-width: 64rem)');
}
