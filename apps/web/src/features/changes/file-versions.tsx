import { type FileDiff, formatSize } from '@coppice/core';
import clsx from 'clsx';
import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Content, contentUrl, useText } from './file-content';
import { hasLines } from './file-notes';

const RASTER = /\.(a?png|jpe?g|gif|webp|avif|bmp|ico)$/i;
const SVG = /\.svg$/i;

/** Whether there is more to see of a file than its lines. */
export function hasVersionsToShow(file: FileDiff): boolean {
  return file.omitted !== null || (SVG.test(file.path) && hasLines(file));
}

interface VersionProps {
  plan: string;
  label: string;
  path: string;
  content: Content;
}

/** An SVG is only ever an image from a `data:` address, where it can run and load nothing. */
function useImageSource({ plan, path, content }: VersionProps): string | undefined {
  const svg = useText(plan, SVG.test(path) && content.lines !== null ? content : null).data;
  if (RASTER.test(path)) return contentUrl(plan, content, path);
  const text = svg?.replace(/\p{Surrogate}/gu, '\ufffd');
  return text && `data:image/svg+xml;charset=utf-8,${encodeURIComponent(text)}`;
}

function Version(props: VersionProps): ReactNode {
  const { plan, label, path, content } = props;
  const source = useImageSource(props);
  const [pixels, setPixels] = useState<string>();
  const [isBroken, setBroken] = useState(false);
  return (
    <figure className="min-w-0 flex-1 basis-56 space-y-2">
      <figcaption className="flex flex-wrap items-center gap-x-2 text-xs">
        <span className={clsx('font-medium', label === 'Before' ? 'text-bad' : 'text-ok')}>
          {label}
        </span>
        <span className="text-muted" title={`${content.size} bytes`}>
          {[formatSize(content.size), pixels].filter(Boolean).join(', ')}
        </span>
        <a
          download
          href={contentUrl(plan, content, path)}
          aria-label={`Download ${path} ${label.toLowerCase()} the change`}
          className="flex h-6 items-center gap-1 text-info hover:underline"
        >
          <Download className="size-3.5" /> Download
        </a>
      </figcaption>
      {isBroken && <p className="text-muted text-xs">It cannot be shown as an image.</p>}
      {source && !isBroken && (
        <img
          src={source}
          alt={`${path} ${label.toLowerCase()} the change`}
          className="max-h-96 min-h-4 min-w-4 max-w-full border bg-[repeating-conic-gradient(#ddd_0_25%,#fff_0_50%)] bg-size-[16px_16px] object-contain"
          onLoad={({ currentTarget: image }) =>
            setPixels(`${image.naturalWidth} × ${image.naturalHeight}`)
          }
          onError={() => setBroken(true)}
        />
      )}
    </figure>
  );
}

/** A file before and after: its size, a download, and the picture if it is one. */
export function FileVersions({ plan, file }: { plan: string; file: FileDiff }): ReactNode {
  const { path, old_path = path, old_content: before, new_content: after } = file;
  return (
    <div className="flex flex-wrap gap-4 p-3">
      {before && (
        <Version
          key={`old ${before.hash}`}
          plan={plan}
          label="Before"
          path={old_path}
          content={before}
        />
      )}
      {after && <Version key={after.hash} plan={plan} label="After" path={path} content={after} />}
    </div>
  );
}
