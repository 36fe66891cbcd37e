import type { SessionUpdate } from '@agentclientprotocol/sdk';
import type { LiveSink, LiveStream } from '../../isolation/live-text';
import type { Secrets } from '../../isolation/secrets';

/** Shows what an agent says and does, as it comes. */
export class WatchedAgent {
  private stream: LiveStream | undefined;
  /** The call that the stream is about, and how much of its output has been shown. */
  private call: { id: string; shown: string } | undefined;

  constructor(
    private readonly sink: LiveSink,
    private readonly secrets: Secrets,
  ) {}

  see(update: SessionUpdate): void {
    switch (update.sessionUpdate) {
      case 'agent_message_chunk':
      case 'agent_thought_chunk':
        if (this.call) this.close();
        this.stream ??= this.sink.open('reply', 'The agent is answering', this.secrets);
        if (update.content.type === 'text') this.stream.write(update.content.text);
        return;
      case 'tool_call':
        this.close();
        this.stream = this.sink.open('command', update.title ?? 'A call', this.secrets);
        this.call = { id: update.toolCallId, shown: '' };
        return;
      case 'tool_call_update': {
        const { call, stream } = this;
        if (call?.id !== update.toolCallId) return;
        if (update.status === 'completed' || update.status === 'failed') {
          this.close();
          return;
        }
        if (update.title) stream?.retitle(update.title);
        // Each update has all of the output so far.
        const output = (update.content ?? [])
          .map((part) =>
            part.type === 'content' && part.content.type === 'text' ? part.content.text : '',
          )
          .join('');
        if (!output.startsWith(call.shown)) return;
        stream?.write(output.slice(call.shown.length));
        call.shown = output;
      }
    }
  }

  close(): void {
    this.stream?.close();
    this.stream = undefined;
    this.call = undefined;
  }
}
