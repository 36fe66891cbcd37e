'use client';

import type { ReactNode } from 'react';
import { Failure } from '@/ui/loaded';

export default function ErrorPage(props: { error: Error; reset: () => void }): ReactNode {
  return <Failure error={props.error} retry={props.reset} />;
}
