import { Duplex } from 'node:stream';

const Frame = { open: 0, data: 1, received: 2, end: 3, answer: 4, close: 5 } as const;
const HEADER_BYTES = 9;
const CHUNK_BYTES = 128 * 1024;
const MAX_FRAME_BYTES = 2 * 2 ** 20;
const MAX_UNSENT_BYTES = 64 * 2 ** 20;
const MAX_CHANNELS = 512;
const NOTHING = Buffer.alloc(0);

type Send = (kind: number, payload?: Buffer) => void;

/** One stream of a link. Each chunk waits for the last to be taken, so a slow reader holds back only its own. */
export class Channel extends Duplex {
  /** The other side's one-off answer, or undefined if it closed without one. */
  readonly answer: Promise<unknown>;
  private settle: (answer?: unknown) => void = () => {};
  private onReceived?: () => void;
  private owesReceipt = false;
  private hasEnded = false;
  private isClosed = false;

  constructor(private readonly send: Send) {
    super();
    this.answer = new Promise((resolve) => {
      this.settle = resolve;
    });
  }

  reply(answer: unknown): void {
    this.send(Frame.answer, Buffer.from(JSON.stringify(answer)));
  }

  /** Throws if the other side breaks the protocol. */
  receive(kind: number, payload: Buffer): void {
    if (kind === Frame.answer) this.settle(JSON.parse(payload.toString()));
    if (kind === Frame.data) this.accept(payload);
    if (kind === Frame.close) {
      this.isClosed = true;
      this.settle();
      if (this.readableEnded) this.destroy();
      else this.once('end', () => this.destroy());
    }
    if ((kind === Frame.end || kind === Frame.close) && !this.hasEnded) {
      this.hasEnded = true;
      this.push(null);
    }
    if (kind === Frame.received || kind === Frame.close) {
      const next = this.onReceived;
      this.onReceived = undefined;
      next?.();
    }
  }

  private accept(chunk: Buffer): void {
    if (this.owesReceipt || this.hasEnded || chunk.length > CHUNK_BYTES) throw new Error('Data out of turn');
    if (this.push(chunk)) this.send(Frame.received);
    else this.owesReceipt = true;
  }

  override _read(): void {
    if (this.owesReceipt) this.send(Frame.received);
    this.owesReceipt = false;
  }

  override _write(chunk: Buffer, encoding: BufferEncoding, done: () => void): void {
    if (this.isClosed || chunk.length === 0) {
      done();
      return;
    }
    this.onReceived = () => this._write(chunk.subarray(CHUNK_BYTES), encoding, done);
    this.send(Frame.data, chunk.subarray(0, CHUNK_BYTES));
  }

  override _final(done: () => void): void {
    this.send(Frame.end);
    done();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.settle();
    this.send(Frame.close);
    done(error);
  }
}

/**
 * Many streams over the one unix socket that a box inherits. No socket has a name in any folder, so code in a box
 * has none to swap for a link to one of the host's.
 */
export class Link {
  private readonly channels = new Map<number, Channel>();
  private unread: Buffer = NOTHING;
  private nextId: number;

  constructor(
    private readonly socket: Duplex,
    side: 'host' | 'guest',
    private readonly onOpen: (request: unknown, channel: Channel) => void,
  ) {
    this.nextId = side === 'host' ? 0 : 1;
    socket.on('error', () => socket.destroy());
    socket.on('close', () => {
      for (const channel of this.channels.values()) channel.receive(Frame.close, NOTHING);
    });
    socket.on('data', (chunk: Buffer) => {
      try {
        this.read(chunk);
      } catch {
        socket.destroy();
      }
    });
  }

  open(request: unknown): Channel {
    const id = this.nextId;
    this.nextId += 2;
    const channel = this.add(id);
    if (this.socket.destroyed) channel.receive(Frame.close, NOTHING);
    this.send(id, Frame.open, Buffer.from(JSON.stringify(request)));
    return channel;
  }

  private add(id: number): Channel {
    const channel = new Channel((kind, payload) => this.send(id, kind, payload));
    this.channels.set(id, channel);
    return channel.on('error', () => {}).on('close', () => this.channels.delete(id));
  }

  private send(id: number, kind: number, payload: Buffer = NOTHING): void {
    if (this.socket.writableLength > MAX_UNSENT_BYTES) this.socket.destroy();
    if (this.socket.destroyed) return;
    const header = Buffer.alloc(HEADER_BYTES, kind);
    header.writeUInt32BE(id, 1);
    header.writeUInt32BE(payload.length, 5);
    this.socket.write(Buffer.concat([header, payload]));
  }

  private read(chunk: Buffer): void {
    this.unread = Buffer.concat([this.unread, chunk]);
    while (this.unread.length >= HEADER_BYTES) {
      const end = HEADER_BYTES + this.unread.readUInt32BE(5);
      if (end > MAX_FRAME_BYTES) throw new Error('Frame too long');
      if (this.unread.length < end) return;
      const frame = this.unread.subarray(0, end);
      this.unread = this.unread.subarray(end);
      this.dispatch(frame.readUInt8(0), frame.readUInt32BE(1), frame.subarray(HEADER_BYTES));
    }
  }

  private dispatch(kind: number, id: number, payload: Buffer): void {
    const channel = this.channels.get(id);
    if (kind === Frame.close) this.channels.delete(id);
    if (kind !== Frame.open) channel?.receive(kind, payload);
    else if (id % 2 === this.nextId % 2 || channel) throw new Error('Channel in use');
    else if (this.channels.size >= MAX_CHANNELS) this.send(id, Frame.close);
    else this.onOpen(JSON.parse(payload.toString()), this.add(id));
  }
}
