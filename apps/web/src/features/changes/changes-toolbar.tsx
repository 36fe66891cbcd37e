import type { PlanView } from '@coppice/core';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePlace } from '@/features/plan/place';
import { VersionPicker } from '@/features/plan/version-picker';
import { Button } from '@/ui/button';
import { SearchInput } from '@/ui/field';
import { Segmented } from '@/ui/segmented';
import { LayoutSwitch } from './layout-switch';

export function ChangesToolbar({ plan }: { plan: PlanView }): ReactNode {
  const [{ group, step, filter }, move] = usePlace();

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
      <LayoutSwitch />
    </div>
  );
}
