import { CircleCheck } from 'lucide-react';
import { createContext, type ReactNode, use, useEffect, useState } from 'react';

const SHOWN_MS = 4000;
const ToastContext = createContext<(message: string) => void>(() => undefined);

/** Confirms that something worked. Failures stay on the page instead, next to their cause. */
export function useToast(): (message: string) => void {
  return use(ToastContext);
}

export function Toasts({ children }: { children: ReactNode }): ReactNode {
  const [message, setMessage] = useState('');
  useEffect(() => {
    if (!message) return;
    const timer = setTimeout(() => setMessage(''), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [message]);
  return (
    <ToastContext value={setMessage}>
      {children}
      <div
        aria-live="polite"
        className="pointer-events-none fixed inset-x-4 bottom-32 z-50 flex justify-center md:bottom-20"
      >
        {message && (
          <p className="flex items-center gap-2 rounded-lg bg-ink px-3 py-2 text-sm text-surface shadow-lg">
            <CircleCheck />
            {message}
          </p>
        )}
      </div>
    </ToastContext>
  );
}
