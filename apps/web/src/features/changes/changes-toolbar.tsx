import type { PlanView } from '@coppice/core';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePlace } from '@/features/plan/place';
import { VersionPicker } from '@/features/plan/version-picker';
import { Button } from '@/ui/button';
import { Checkbox, SearchInput } from '@/ui/field';
import { Segmented } from '@/ui/segmented';
import { useShortcut } from '@/ui/shortcut';
import { LayoutSwitch } from './layout-switch';

export function ChangesToolbar({ plan }: { plan: PlanView }): ReactNode {
  const [{ group, step, filter, whitespace }, move] = usePlace();
  const hideWhitespace = (hides: boolean): void => void move({ whitespace: hides ? 'hide' : null });
  useShortcut('h', () => hideWhitespace(whitespace !== 'hide'));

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
      <Checkbox label="Hide whitespace" checked={whitespace === 'hide'} onChange={hideWhitespace} />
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
