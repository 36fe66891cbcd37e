import { Columns3 } from 'lucide-react';
import type { ReactNode } from 'react';
import { isUncertain } from '@/features/decisions/decision-look';
import { Notice } from '@/ui/notice';
import type { Trying } from './trying';

/** For a decision of low confidence. Once a plan has variants, whoever reads it knows of them. */
export function TryInvitation({
  trying,
  children,
}: {
  trying?: Trying;
  children: ReactNode;
}): ReactNode {
  if (!trying || trying.root.variants.length > 0 || !isUncertain(trying.node.decision)) return null;
  return (
    <Notice tone="plum" icon={Columns3}>
      <p>
        {children}{' '}
        <button type="button" className="link font-medium" onClick={trying.open}>
          Try the alternatives
        </button>{' '}
        side by side.
      </p>
    </Notice>
  );
}
