import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/ui/button';
import { EmptyState } from '@/ui/empty-state';

export default function NotFound(): ReactNode {
  return (
    <div className="grid min-h-[80dvh] place-items-center">
      <EmptyState
        icon={SearchX}
        title="There is no such page"
        action={<ButtonLink href="/">Go to the Inbox</ButtonLink>}
      >
        Check the address, or start again from the Inbox.
      </EmptyState>
    </div>
  );
}
