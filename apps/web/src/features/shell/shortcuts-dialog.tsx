import type { ReactNode } from 'react';
import { Kbd } from '@/ui/badge';
import { Dialog } from '@/ui/dialog';
import { Fact } from '@/ui/page';
import { DESTINATIONS } from './destinations';

const SHORTCUTS: Record<string, [action: string, ...keys: string[]][]> = {
  Anywhere: [
    ['Command palette', 'Ctrl or ⌘', 'K'],
    ['New plan', 'C'],
    ['Search this page', '/'],
    ['These shortcuts', '?'],
  ],
  'On a plan': [
    ['Switch tab', '1 to 6'],
    ['Next decision or file', 'J'],
    ['Previous one', 'K'],
    ['Say or ask something', 'M'],
  ],
  'In a diff': [
    ['Next and previous change', 'N', 'P'],
    ['Next and previous line', '↓', '↑'],
    ['Comment on the line', 'Enter'],
    ['Mark the file viewed', 'V'],
    ['Open or close the file', 'X'],
    ['Show the whole file', 'E'],
    ['Hide whitespace', 'H'],
  ],
  'Go to': DESTINATIONS.map(({ label, key }) => [label, 'G', key.toUpperCase()]),
};

export function ShortcutsDialog({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog title="Keyboard shortcuts" onClose={onClose}>
      {Object.entries(SHORTCUTS).map(([group, shortcuts]) => (
        <Fact key={group} label={group}>
          <dl className="grid gap-x-6 gap-y-1.5 sm:grid-cols-2">
            {shortcuts.map(([action, ...keys]) => (
              <div key={action} className="flex items-center justify-between">
                <dt>{action}</dt>
                <dd className="flex gap-1">
                  {keys.map((key) => (
                    <Kbd key={key}>{key}</Kbd>
                  ))}
                </dd>
              </div>
            ))}
          </dl>
        </Fact>
      ))}
    </Dialog>
  );
}
