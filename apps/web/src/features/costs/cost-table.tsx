import { type CostGroup, type CostRow, countReused, describeCost } from '@coppice/core';
import { type ReactNode, useState } from 'react';
import { Button } from '@/ui/button';
import { dollars, sentenceCase } from '@/ui/format';
import { Section } from '@/ui/page';
import { OUTCOME_SERIES } from './series';
import { labelWeek } from './weeks';

const FIRST_ROWS = 12;

const COLUMNS: { label: string; read(row: CostRow): number | string }[] = [
  { label: 'Plans', read: (it) => it.plans },
  ...OUTCOME_SERIES,
  { label: 'Child plans', read: (it) => it.child_plans },
  { label: 'Calls', read: (it) => it.model_calls },
  { label: 'Corrections', read: (it) => it.corrections },
  {
    label: 'Steps reused',
    read(row) {
      const { reused, steps } = countReused(row);
      return steps && `${reused.toLocaleString()} of ${steps.toLocaleString()}`;
    },
  },
];

/** With `onPick`, a row's name narrows the page to it. */
export function CostTable(props: {
  group: CostGroup;
  rows: CostRow[];
  onPick?: (name: string) => void;
}): ReactNode {
  const { group, rows, onPick } = props;
  const [isWhole, setWhole] = useState(false);
  const highest = Math.max(...rows.map((row) => row.cost_usd));
  return (
    <Section title={`By ${group}`}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div tabIndex={0} className="card overflow-x-auto">
        <table className="w-full whitespace-nowrap text-right text-sm tabular-nums [&_td]:px-2.5 [&_td]:py-2 [&_th]:px-2.5 [&_th]:py-2">
          <thead className="caption border-b bg-canvas [&_th]:font-medium">
            <tr>
              <th scope="col" className="sticky left-0 w-44 bg-canvas text-left">
                {group === 'week' ? 'Week of' : sentenceCase(group)}
              </th>
              <th scope="col" className="w-48 text-left">
                Cost
              </th>
              {COLUMNS.map(({ label }) => (
                <th key={label} scope="col">
                  {label}
                </th>
              ))}
            </tr>
          </thead>
          <tbody className="divide-y">
            {(isWhole ? rows : rows.slice(0, FIRST_ROWS)).map((row) => {
              const name = row[group] ?? '';
              return (
                <tr key={name}>
                  <th scope="row" className="sticky left-0 bg-surface text-left font-medium">
                    {onPick ? (
                      <button
                        type="button"
                        title={`Show only ${name}`}
                        className="link block max-w-32 truncate md:max-w-56"
                        onClick={() => onPick(name)}
                      >
                        {name}
                      </button>
                    ) : (
                      labelWeek(name, 'numeric')
                    )}
                  </th>
                  <td className="text-left">
                    <div className="flex items-center gap-2">
                      <span className="h-2 w-10 shrink-0 rounded-xs bg-sunken md:w-20">
                        <span
                          className="block h-full rounded-xs bg-info forced-color-adjust-none"
                          style={{ width: `${highest && (row.cost_usd / highest) * 100}%` }}
                        />
                      </span>
                      {describeCost(row, dollars)}
                    </div>
                  </td>
                  {COLUMNS.map(({ label, read }) => (
                    <td key={label} className={read(row) ? undefined : 'text-muted'}>
                      {read(row).toLocaleString()}
                    </td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      {rows.length > FIRST_ROWS && (
        <Button variant="ghost" onClick={() => setWhole(!isWhole)}>
          {isWhole ? 'Show fewer' : `Show all ${rows.length} ${group}s`}
        </Button>
      )}
    </Section>
  );
}
