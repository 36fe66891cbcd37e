import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';

/** Counts each account's requests in this process, so that one runaway script cannot starve the rest. */
export class RateLimit {
  private readonly limiter: RateLimiterMemory | undefined;

  constructor(readonly perMinute: number) {
    this.limiter = perMinute
      ? new RateLimiterMemory({ points: perMinute, duration: 60 })
      : undefined;
  }

  /** Counts a request, and returns the seconds to wait if it is one too many. */
  async spend(accountId: string): Promise<number | undefined> {
    try {
      await this.limiter?.consume(accountId);
      return undefined;
    } catch (refused) {
      if (!(refused instanceof RateLimiterRes)) throw refused;
      return Math.max(1, Math.ceil(refused.msBeforeNext / 1000));
    }
  }
}
