import { randomBytes } from 'node:crypto';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { CoppiceError } from '@coppice/core/base';
import type { ContainerEngine } from '@coppice/machine';
import { destroy } from '../../files/folder';
import { INSIDE, type SandboxedProcess } from '../isolation';
import { stoppedFor } from '../limits';
import { writeNetworkFiles } from '../network/sandbox-settings';
import type { Ending } from '../process-group';
import { writeUserFiles } from '../user-files';
import { GatewayLink } from './gateway-link';
import { readSection } from './marked-stream';
import { type ContainerSpec, type RunningContainer, runContainer } from './run-container';
import { type Request, readReport, requestLine, SUPERVISOR } from './supervisor';

const KILLED: Ending = { status: null, how: 'was killed with its container' };
const DIED: Ending = {
  status: null,
  how: 'was stopped by the end of its container, most likely for using too much memory (limits.memory)',
  hitLimit: true,
};

export interface ContainerPlan extends Omit<ContainerSpec, 'argv' | 'gateway'> {
  /** The id of an image with Node, for a container that needs ports on its loopback. */
  gatewayImage?: string;
}

function cannotStart(what: string, said: string, need: string): CoppiceError {
  const cause = said.trim().split('\n').slice(-3).join(' ') || 'it ended at once';
  return new CoppiceError('no_isolation', `${what} did not start: ${cause}\n${need}`);
}

/** A container that runs processes one after another, with its gateway if it has one. */
export class Container {
  /** It has been removed, or is in no state for another process. */
  isSpent = false;
  gateway: GatewayLink | undefined;
  private readonly folder = mkdtempSync(join(tmpdir(), 'coppice-'));
  private readonly parts: RunningContainer[] = [];
  private main: RunningContainer | undefined;

  constructor(
    private readonly engine: ContainerEngine,
    private readonly plan: ContainerPlan,
  ) {}

  private run(spec: ContainerSpec): RunningContainer {
    const part = runContainer(this.engine, spec);
    this.parts.push(part);
    void part.ended.then(() => this.remove());
    if (this.isSpent) part.remove();
    return part;
  }

  /** Makes the container, unless that is done. */
  async prepare(): Promise<RunningContainer> {
    if (this.main) return this.main;
    const { gatewayImage, ...plan } = this.plan;
    const mounts = [...writeUserFiles(this.folder, plan.user), ...plan.mounts];
    let gateway: string | undefined;
    if (gatewayImage) {
      const support = await writeNetworkFiles(this.folder, 'gateway');
      const part = this.run({
        image: gatewayImage,
        argv: ['node', `${INSIDE.support}/gateway.mjs`],
        user: plan.user,
        mounts: [support],
        limits: null,
      });
      const said = text(part.stderr);
      this.gateway = new GatewayLink(part);
      const hasEnded = part.ended.then(() => 'ended');
      if ((await Promise.race([this.gateway.ready, hasEnded])) === 'ended')
        throw cannotStart(
          "The container for the sandbox's network",
          await said,
          'The image in sandbox.image must have node on its PATH.',
        );
      gateway = part.name;
      mounts.push(support);
    }
    this.main = this.run({ ...plan, mounts, gateway, argv: ['/bin/sh', '-c', SUPERVISOR] });
    return this.main;
  }

  async start(request: Request): Promise<Omit<SandboxedProcess, 'refusals'>> {
    const main = await this.prepare();
    const mark = `_${randomBytes(16).toString('hex')}`;
    const [output, errors] = [readSection(main.stdout, mark), readSection(main.stderr, mark)];
    main.stdin.write(requestLine(mark, request));
    const [{ isMarked }, { before }] = await Promise.all([output.begun, errors.begun]);
    if (!isMarked)
      throw cannotStart(
        "The project's container",
        before,
        'Its image must have /bin/sh, sleep and rm.',
      );

    let [isOver, isKilled] = [false, false];
    const end = async (): Promise<Ending> => {
      const [line] = await Promise.all([output.trailer, errors.trailer]);
      isOver = true;
      const cutShort = isKilled ? KILLED : DIED;
      const ending = line === null ? cutShort : this.readEnding(line);
      if (request.hasInput) this.remove();
      return ending;
    };
    const kill = (): void => {
      isKilled = true;
      if (!isOver) this.remove();
    };
    return { stdin: main.stdin, stdout: output.body, stderr: errors.body, ended: end(), kill };
  }

  private readEnding(line: string): Ending {
    const { limits } = this.plan;
    const { status, excess, isClean } = readReport(line);
    if (!isClean) this.remove();
    return excess && limits
      ? stoppedFor(excess, limits)
      : { status, how: `exited with status ${status}` };
  }

  remove(): void {
    if (this.isSpent) return;
    this.isSpent = true;
    this.gateway?.close();
    for (const part of this.parts) part.remove();
    void this.tidy();
  }

  private async tidy(): Promise<void> {
    for (const { stdout, stderr } of this.parts) for (const it of [stdout, stderr]) it.resume();
    await Promise.all(this.parts.map(({ ended }) => ended));
    await destroy(this.folder).catch(() => {});
  }
}
