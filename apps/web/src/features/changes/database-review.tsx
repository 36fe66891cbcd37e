import { count, type DatabaseReview, destructiveStatements } from '@coppice/core';
import clsx from 'clsx';
import { Database, TriangleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';

const SHOWN_AT_FIRST = 12;

/** A list that starts short. Items that `matter` are never held back. */
function Brief<Item>(props: {
  label: string;
  items: Item[];
  matters: (item: Item) => boolean;
  children: (item: Item) => ReactNode;
}): ReactNode {
  const [isWhole, setWhole] = useState(false);
  const shown = props.items.filter(
    (item, at) => isWhole || at < SHOWN_AT_FIRST || props.matters(item),
  );
  return (
    <div className="min-w-0">
      <h3 className="caption border-b bg-canvas px-3 py-1.5">{props.label}</h3>
      <ul aria-label={props.label} className="divide-y">
        {shown.map(props.children)}
        {shown.length === 0 && <li className="px-3 py-2 text-muted">None.</li>}
      </ul>
      {shown.length < props.items.length && (
        <div className="border-t p-2">
          <Button onClick={() => setWhole(true)}>Show all {props.items.length}</Button>
        </div>
      )}
    </div>
  );
}

function StatementRow({ sql, rows, destructive }: DatabaseReview['statements'][number]): ReactNode {
  return (
    <li className={clsx('space-y-1 px-3 py-2', destructive && 'bg-bad-soft')}>
      <div className="flex items-baseline gap-3">
        <code className="wrap-anywhere line-clamp-6 flex-1 whitespace-pre-wrap text-xs">{sql}</code>
        {rows !== null && (
          <span className="shrink-0 text-muted text-xs tabular-nums">{count(rows, 'row')}</span>
        )}
      </div>
      {destructive && (
        <p className="flex items-center gap-1.5 font-medium text-bad text-xs">
          <TriangleAlert className="shrink-0" /> Destructive: {destructive}
        </p>
      )}
    </li>
  );
}

function SchemaRow({ object, old, new: next }: DatabaseReview['schema'][number]): ReactNode {
  const [label, tone] =
    old === null
      ? (['Added', 'ok'] as const)
      : next === null
        ? (['Removed', 'bad'] as const)
        : (['Changed', 'warn'] as const);
  const definition = 'wrap-anywhere line-clamp-6 whitespace-pre-wrap font-mono text-muted text-xs';
  return (
    <li className="flex items-start gap-2 px-3 py-2">
      <span className="flex w-18 shrink-0">
        <Badge tone={tone}>{label}</Badge>
      </span>
      <div className="min-w-0">
        <code className="wrap-anywhere text-xs">{object}</code>
        {old && <del className={definition}>{old}</del>}
        {next && <p className={definition}>{next}</p>}
      </div>
    </li>
  );
}

/** What a plan's SQL did to a copy of one database. */
export function DatabaseCard({ review }: { review: DatabaseReview }): ReactNode {
  const { resource, statements, schema } = review;
  const destructive = destructiveStatements([review]).length;
  return (
    <section
      aria-label={`Database ${resource}`}
      className="overflow-hidden rounded-lg border text-sm"
    >
      <header className="flex flex-wrap items-center gap-x-2 gap-y-1 border-b px-3 py-2">
        <Database className="text-muted" />
        <h2 className="font-semibold">{resource}</h2>
        {destructive > 0 && <Badge tone="bad">{destructive} destructive</Badge>}
        <p className="text-muted text-xs sm:ml-auto">
          As it ran on a copy. The real rows may differ.
        </p>
      </header>
      <div className="grid max-lg:divide-y lg:grid-cols-2 lg:divide-x">
        <Brief label="Statements" items={statements} matters={(it) => it.destructive !== null}>
          {(statement) => <StatementRow key={statement.line} {...statement} />}
        </Brief>
        <Brief label="Schema changes" items={schema} matters={(it) => it.new === null}>
          {(change) => <SchemaRow key={change.object} {...change} />}
        </Brief>
      </div>
    </section>
  );
}
