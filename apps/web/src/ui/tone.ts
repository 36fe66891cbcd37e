export type Tone = 'neutral' | 'ok' | 'warn' | 'bad' | 'info' | 'plum';

export const TEXT: Record<Tone, string> = {
  neutral: 'text-muted',
  ok: 'text-ok',
  warn: 'text-warn',
  bad: 'text-bad',
  info: 'text-info',
  plum: 'text-plum',
};

export const TINT: Record<Tone, string> = {
  neutral: 'border-line bg-sunken',
  ok: 'border-ok/30 bg-ok-soft',
  warn: 'border-warn/30 bg-warn-soft',
  bad: 'border-bad/30 bg-bad-soft',
  info: 'border-info/30 bg-info-soft',
  plum: 'border-plum/30 bg-plum-soft',
};
