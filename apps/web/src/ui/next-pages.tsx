import type { NextAction } from '@coppice/core';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { pageFor } from '@/api/error-wording';
import { ButtonLink } from './button';

/** A button for each other page that an error's next actions lead to. */
export function NextPages({ next }: { next: readonly NextAction[] }): ReactNode {
  const here = usePathname();
  const pages = next.flatMap((action) => pageFor(action) ?? []).filter(({ href }) => href !== here);
  return [...new Map(pages.map(({ label, href }) => [label, href]))].map(([label, href]) => (
    <ButtonLink key={label} href={href}>
      {label}
    </ButtonLink>
  ));
}
