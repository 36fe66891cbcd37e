import type { LucideIcon } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactNode } from 'react';

export interface Command {
  label: string;
  icon: LucideIcon;
  run: () => void;
}

/** `children` is the button that opens it. */
export function Menu(props: { commands: Command[]; children: ReactNode }): ReactNode {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{props.children}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          align="end"
          sideOffset={4}
          collisionPadding={8}
          className="card z-50 min-w-48 p-1 text-sm shadow-lg"
        >
          {props.commands.map((command) => (
            <DropdownMenu.Item
              key={command.label}
              onSelect={command.run}
              className="flex h-9 cursor-pointer items-center gap-2 rounded-md px-2 outline-none data-highlighted:bg-sunken md:h-8"
            >
              <command.icon className="text-muted" />
              {command.label}
            </DropdownMenu.Item>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
