import { indent, lines } from '../terminal/layout';
import { style } from '../terminal/style';
import type { Context } from './context';

/** Prints each whole line of a plan's live output once, as it comes. */
export function livePrinter({
  api,
  output,
}: Context): (plan: string, signal: AbortSignal) => Promise<void> {
  let printed = new Map<string, { title: string; end: number }>();
  return async (plan, signal) => {
    const { outputs } = await api.plans.live({ plan }, { signal });
    const now: typeof printed = new Map();
    for (const { stream, step, kind, title, text, offset } of outputs) {
      const known = printed.get(stream);
      const whole = text.slice(0, text.lastIndexOf('\n') + 1);
      const fresh = whole.slice(Math.max((known?.end ?? 0) - offset, 0));
      // That the model is answering is no news, until it says something.
      const isNews = title !== known?.title && (kind !== 'reply' || known !== undefined);
      const heading =
        isNews && `${step ? `${step} ` : ''}${kind === 'reply' ? title : `$ ${title}`}`;
      output.note({ heading, fresh: fresh.replace(/.*\r(?!\n)/g, '').trimEnd() }, (shown) =>
        lines(
          shown.heading && style.dim(`  ${shown.heading}`),
          shown.fresh && indent(shown.fresh, style.dim('  │ ')),
        ),
      );
      now.set(stream, { title, end: Math.max(offset + whole.length, known?.end ?? 0) });
    }
    printed = now;
  };
}
