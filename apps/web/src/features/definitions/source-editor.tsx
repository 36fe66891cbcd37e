import type { Problem } from '@coppice/core';
import { Download, Upload } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { Button } from '@/ui/button';

function download(fileName: string, source: string): void {
  const href = URL.createObjectURL(new Blob([source], { type: 'application/yaml' }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  URL.revokeObjectURL(href);
}

/** The definition as its file, with numbered lines for the problems to point at. */
export function SourceEditor(props: {
  source: string;
  fileName: string;
  problems: Problem[];
  /** Without it, the file can only be read. */
  onChange?: (source: string) => void;
}): ReactNode {
  const { source, problems } = props;
  const picker = useRef<HTMLInputElement>(null);
  const faulty = new Set(problems.map((problem) => problem.line));
  return (
    <div className="card overflow-hidden has-[textarea:focus-visible]:border-info">
      <div className="flex items-center border-b bg-canvas py-1 pr-1 pl-3">
        <span className="flex-1 truncate font-mono text-muted text-xs">{props.fileName}</span>
        <Button
          variant="ghost"
          hidden={!props.onChange}
          icon={Upload}
          onClick={() => picker.current?.click()}
        >
          Import
        </Button>
        <Button variant="ghost" icon={Download} onClick={() => download(props.fileName, source)}>
          Export
        </Button>
        <input
          ref={picker}
          type="file"
          accept=".yaml,.yml,.json"
          hidden
          onChange={async ({ target }) => {
            const text = await target.files?.[0]?.text();
            if (text !== undefined) props.onChange?.(text);
            target.value = '';
          }}
        />
      </div>
      <div className="max-h-[70dvh] overflow-y-auto">
        <div className="relative min-h-40 py-2 font-mono text-xs leading-5">
          {/* An unseen copy of the text wraps as the text area does, and so places the numbers. */}
          <ol aria-hidden className="[counter-reset:line]">
            {source.split('\n').map((line, index) => (
              <li
                key={index}
                className={`relative min-h-5 pr-3 pl-11 [counter-increment:line] before:absolute before:left-0 before:w-8 before:text-right before:text-muted before:content-[counter(line)] ${faulty.has(index + 1) ? 'bg-bad-soft' : ''}`}
              >
                <span className="wrap-break-word invisible whitespace-pre-wrap">{line}</span>
              </li>
            ))}
          </ol>
          <textarea
            aria-label="YAML"
            readOnly={!props.onChange}
            spellCheck={false}
            autoCapitalize="off"
            value={source}
            onChange={(event) => props.onChange?.(event.target.value)}
            className="absolute inset-0 size-full resize-none overflow-hidden py-2 pr-3 pl-11 outline-none"
          />
        </div>
      </div>
    </div>
  );
}
