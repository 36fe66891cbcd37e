import type { ReactNode } from 'react';
import { usePlace } from '@/features/plan/place';
import { useIsWide } from '@/ui/screen';
import { Segmented } from '@/ui/segmented';

/** A narrow screen has room for only one layout of a diff. */
export function LayoutSwitch(): ReactNode {
  const [{ layout }, move] = usePlace();
  if (!useIsWide()) return null;
  return (
    <Segmented
      label="Layout"
      value={layout}
      options={{ unified: 'Unified', split: 'Split' }}
      onChange={(next) => move({ layout: next })}
    />
  );
}
