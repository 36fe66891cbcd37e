import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { IfMay } from '@/api/account';
import { ButtonLink } from '@/ui/button';

export function NewPlanLink(): ReactNode {
  return (
    <IfMay permission="start">
      <ButtonLink href="/plans/new" variant="primary" icon={Plus}>
        New plan
      </ButtonLink>
    </IfMay>
  );
}
