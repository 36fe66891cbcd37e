import { createContext, type RefObject, use, useEffect } from 'react';
import type { Command } from '@/ui/menu';

export const PageCommands = createContext<RefObject<Command[]>>({ current: [] });

/** Offers commands in the palette for as long as the caller is on screen. */
export function usePageCommands(commands: Command[]): void {
  const offered = use(PageCommands);
  useEffect(() => {
    offered.current = commands;
    return () => {
      offered.current = [];
    };
  }, [offered, commands]);
}
