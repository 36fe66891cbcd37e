import { Child, type ChildOptions } from '../../apps/cli/src/launcher/child';

type Options = Omit<ChildOptions, 'stop'>;

/** A process that the run kills and starts again. Any end that the run did not cause is noted. */
export class Server {
  child: Child;
  readonly deaths: string[] = [];
  private isUp = false;

  constructor(
    private readonly options: Options,
    private readonly isReady: () => boolean | Promise<boolean>,
  ) {}

  get title(): string {
    return this.options.title;
  }

  async start(): Promise<void> {
    const child = new Child({ ...this.options, stop: { signal: 'SIGTERM', graceSeconds: 20 } });
    this.child = child;
    await child.until(this.isReady);
    this.isUp = true;
    child.exited.then(() => {
      if (this.isUp) this.deaths.push(`${this.title} ended by itself: see ${this.options.log}`);
    });
  }

  signal(name: NodeJS.Signals): void {
    this.child.process.kill(name);
  }

  async kill(): Promise<void> {
    this.isUp = false;
    this.signal('SIGKILL');
    await this.child.exited;
  }

  async stop(): Promise<void> {
    this.isUp = false;
    if (!this.child) return;
    // `Child` sends no signal of its own to a process that has had one, such as a frozen worker.
    this.signal('SIGCONT');
    this.signal('SIGTERM');
    await this.child.stop();
  }
}
