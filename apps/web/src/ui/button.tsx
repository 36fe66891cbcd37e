import clsx from 'clsx';
import { LoaderCircle, type LucideIcon } from 'lucide-react';
import Link from 'next/link';
import type { ComponentProps, ReactNode } from 'react';

const VARIANTS = {
  primary: 'bg-accent text-on-accent shadow-xs hover:brightness-95',
  plain: 'border border-edge/70 bg-surface shadow-xs hover:bg-sunken',
  danger: 'border border-bad/40 bg-bad-soft text-bad hover:border-bad',
  ghost: 'text-muted hover:bg-sunken hover:text-ink',
};

interface Look {
  variant?: keyof typeof VARIANTS;
  icon?: LucideIcon;
}

const BASE =
  'inline-flex h-9 shrink-0 items-center justify-center gap-1.5 whitespace-nowrap rounded-md font-medium text-sm disabled:opacity-55 md:h-8';

type ButtonProps = ComponentProps<'button'> & Look & { busy?: boolean };

export function Button(props: ButtonProps): ReactNode {
  const { variant = 'plain', icon: Icon, busy, disabled, className, children, ...rest } = props;
  return (
    <button
      type="button"
      disabled={disabled || busy}
      className={clsx(BASE, VARIANTS[variant], children ? 'px-3' : 'w-9 md:w-8', className)}
      {...rest}
    >
      {busy ? <LoaderCircle className="motion-safe:animate-spin" /> : Icon && <Icon />}
      {children}
    </button>
  );
}

export function IconButton(props: ButtonProps & { label: string; icon: LucideIcon }): ReactNode {
  const { label, ...rest } = props;
  return <Button variant="ghost" aria-label={label} title={label} {...rest} />;
}

export function ButtonLink(props: ComponentProps<typeof Link> & Look): ReactNode {
  const { variant = 'plain', icon: Icon, className, children, ...rest } = props;
  return (
    <Link className={clsx(BASE, VARIANTS[variant], 'px-3', className)} {...rest}>
      {Icon && <Icon />}
      {children}
    </Link>
  );
}
