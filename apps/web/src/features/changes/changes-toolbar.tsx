import type { PlanView } from '@coppice/core';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePlace } from '@/features/plan/place';
import { VersionPicker } from '@/features/plan/version-picker';
import { Button } from '@/ui/button';
import { SearchInput } from '@/ui/field';
import { useIsWide } from '@/ui/screen';
import { Segmented } from '@/ui/segmented';

export function ChangesToolbar({ plan }: { plan: PlanView }): ReactNode {
  const [{ layout, group, step, filter }, move] = usePlace();
  const isWide = useIsWide();
  return (
    <div className="flex flex-wrap items-center gap-2 border-b px-4 py-2 md:px-6">
      <div className="flex-1 basis-32">
        <SearchInput
          label="Filter files"
          className="max-w-64"
          value={filter}
          onChange={(event) => move({ filter: event.target.value, file: null })}
        />
      </div>
      {step && (
        <Button className="max-w-full" onClick={() => move({ step: null })}>
          <span className="truncate">Only the changes of {step}</span>
          <X role="img" aria-label="show all" />
        </Button>
      )}
      <VersionPicker plan={plan} />
      {!step && (
        <Segmented
          label="Group"
          value={group}
          options={{ file: 'By file', decision: 'By decision' }}
          onChange={(next) => move({ group: next, file: null })}
        />
      )}
      {isWide && (
        <Segmented
          label="Layout"
          value={layout}
          options={{ unified: 'Unified', split: 'Split' }}
          onChange={(next) => move({ layout: next })}
        />
      )}
    </div>
  );
}
