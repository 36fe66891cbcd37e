import type { PlanView } from '@coppice/core';
import { PencilLine } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { WaiveButton } from '@/features/checks/waive-button';
import { CheckoutDialog } from '@/features/editing/checkout-dialog';
import { Button } from '@/ui/button';
import { NextPages } from '@/ui/next-pages';
import { mayAlso } from './plan-data';

/** The ways out of a plan's error that open a dialog or a page. Its other next actions are among its verbs. */
export function ErrorButtons({ plan }: { plan: PlanView }): ReactNode {
  const [isEditing, setEditing] = useState(false);
  const next = plan.error?.next ?? [];
  const waivable = plan.checks.filter(({ name }) =>
    next.some((it) => it.do === 'waive' && it.check === name),
  );
  return (
    <div className="flex flex-wrap gap-2 py-1 empty:hidden">
      {waivable.map((check) => (
        <WaiveButton key={check.name} plan={plan} check={check} />
      ))}
      {next.some((it) => it.do === 'edit_by_hand') && mayAlso(plan, 'checkout') && (
        <Button icon={PencilLine} onClick={() => setEditing(true)}>
          Edit by hand
        </Button>
      )}
      <NextPages next={next} />
      {isEditing && <CheckoutDialog plan={plan} onClose={() => setEditing(false)} />}
    </div>
  );
}
