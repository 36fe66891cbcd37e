import { logOptions } from '@coppice/core/base';
import { pino, stdTimeFunctions } from 'pino';

export const log = pino({ ...logOptions('worker', process), timestamp: stdTimeFunctions.isoTime });
