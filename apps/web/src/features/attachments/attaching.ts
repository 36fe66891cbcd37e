import { requireAttachable } from '@coppice/core';
import type { ClipboardEvent, DragEvent } from 'react';
import { useRef, useState } from 'react';
import { useDraft } from '@/api/drafts';

export interface Upload {
  id: number;
  name: string;
  size: number;
  /** As a data URL, which also shows an image. */
  url: string;
}

export interface Attaching {
  files: Upload[];
  /** As the API takes them. */
  attachments: { name: string; content: string }[];
  error: Error | null;
  isReading: boolean;
  add: (files: Iterable<File>) => void;
  remove: (file: Upload) => void;
  clear: () => void;
  /** For the form that files can be pasted into or dropped on. */
  target: {
    onPaste: (event: ClipboardEvent) => void;
    onDragOver: (event: DragEvent) => void;
    onDrop: (event: DragEvent) => void;
  };
}

const NO_FILES: Upload[] = [];
let uploads = 0;

function read(file: File): Promise<Upload> {
  const { name, size } = file;
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ id: ++uploads, name, size, url: String(reader.result) });
    reader.onerror = () => reject(new Error(`${name} cannot be read. Attach files, not folders.`));
    reader.readAsDataURL(file);
  });
}

/** The files that are to go with what is typed at `place`. */
export function useAttaching(place: string): Attaching {
  // They can be larger than all the room that a browser gives a site.
  const [files, setFiles, forget] = useDraft(`${place}:files`, NO_FILES, { isStored: false });
  const [error, setError] = useState<Error | null>(null);
  const [reading, setReading] = useState(0);
  const latest = useRef(files);
  latest.current = files;

  const take = async (added: File[]): Promise<void> => {
    requireAttachable([...latest.current, ...added]);
    const ready = await Promise.all(added.map(read));
    latest.current = [...latest.current, ...ready];
    setFiles(latest.current);
  };
  const add = (added: Iterable<File>): void => {
    setError(null);
    setReading((count) => count + 1);
    take([...added])
      .catch(setError)
      .finally(() => setReading((count) => count - 1));
  };
  const receive = (event: ClipboardEvent | DragEvent, { files: given }: DataTransfer): void => {
    if (given.length === 0) return;
    event.preventDefault();
    add(given);
  };
  return {
    files,
    attachments: files.map(({ name, size, url }) => ({
      name,
      content: size > 0 ? url.slice(url.indexOf(',') + 1) : '',
    })),
    error,
    isReading: reading > 0,
    add,
    remove: (file) => {
      setError(null);
      setFiles(files.filter((other) => other !== file));
    },
    clear: () => {
      setError(null);
      forget();
    },
    target: {
      onPaste: (event) => {
        // Cells and paragraphs from an office program come with a picture of themselves.
        if (!event.clipboardData.types.includes('text/rtf')) receive(event, event.clipboardData);
      },
      onDragOver: (event) => event.dataTransfer.types.includes('Files') && event.preventDefault(),
      onDrop: (event) => receive(event, event.dataTransfer),
    },
  };
}
