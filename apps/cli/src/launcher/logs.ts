import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { operationFrom } from '@coppice/core';

// With COPPICE_LOGS=stdout, standard output holds one JSON object a line, and nothing else.

const LEVELS = { info: 30, warn: 40 };

export function logsToStdout(): boolean {
  return operationFrom(process.env).COPPICE_LOGS === 'stdout';
}

/** A line in the shape that pino gives the web server's and the worker's. */
export function logLine(level: keyof typeof LEVELS, msg: string, fields: object = {}): void {
  const time = new Date().toISOString();
  console.log(JSON.stringify({ level: LEVELS[level], time, service: 'launcher', ...fields, msg }));
}

/** Tells of something that happened while running. */
export function tell(level: keyof typeof LEVELS, message: string): void {
  if (logsToStdout()) logLine(level, message);
  else console.error(message);
}

function isRecord(line: string): boolean {
  try {
    return typeof JSON.parse(line).level === 'number';
  } catch {
    return false;
  }
}

/** Passes a child's output on. Next, PostgreSQL and a crashing Node write plain text. */
export function relay(output: Readable, service: string, onLine: (line: string) => void): void {
  createInterface({ input: output }).on('line', (line) => {
    if (!line.trim()) return;
    onLine(line);
    if (isRecord(line)) console.log(line);
    else logLine('info', line.trim(), { service });
  });
}
