import { Counter, Gauge, Histogram, Registry } from 'prom-client';

// No label names a project, a plan or a person: whoever reaches the port may read these.

export const registry = new Registry();
const registers = [registry];

export const slotsGauge = new Gauge({
  name: 'coppice_worker_slots',
  help: 'Plans that this worker may run at once',
  registers,
});

export const runningGauge = new Gauge({
  name: 'coppice_worker_running',
  help: 'Plans that this worker is running',
  registers,
});

export const jobSeconds = new Histogram({
  name: 'coppice_worker_job_duration_seconds',
  help: 'Time for which this worker held a plan',
  labelNames: ['phase', 'outcome'] as const,
  buckets: [0.1, 0.5, 2, 10, 30, 120, 600, 3600],
  registers,
});

export const backgroundFailures = new Counter({
  name: 'coppice_worker_background_failures_total',
  help: 'Failures of the queue and of periodic chores',
  registers,
});
