import {
  INVALID_REQUEST,
  type JSONRPCMessage,
  parseJSONRPCMessage,
  SdkErrorCode,
  type Server,
  type Transport,
} from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { isObject } from '../core/json.ts';
import { stdout } from '../core/stdout.ts';
import type { Connection } from './connection.ts';
import { InspectorSubscription } from './inspector.ts';
import { log } from './log.ts';
import { createServer } from './mcp.ts';
import { PendingCalls, RequestBytes, rpcError } from './requests.ts';

const NOT_A_REQUEST = 'This is not a JSON-RPC request.';

function onEachLine(input: NodeJS.ReadableStream, take: (line: RequestBytes) => void): void {
  let line = new RequestBytes();
  input
    .on('end', () => take(line))
    .on('data', (chunk: Buffer) => {
      let from = 0;
      for (let to = chunk.indexOf('\n'); to >= 0; to = chunk.indexOf('\n', from)) {
        line.add(chunk.subarray(from, to));
        take(line);
        [line, from] = [new RequestBytes(), to + 1];
      }
      if (from < chunk.length) line.add(chunk.subarray(from));
    });
}

/**
 * One message a line. The SDK's own transport closes on a line that is too large, leaves one that is no request
 * unanswered, and drops the requests under way when its input ends. This one answers and records them all.
 */
class LineTransport implements Transport {
  onmessage: Transport['onmessage'];
  onclose: Transport['onclose'];
  readonly #pending: PendingCalls;
  readonly #subscription = new InspectorSubscription();

  constructor(pending: PendingCalls) {
    this.#pending = pending;
  }

  async start(): Promise<void> {
    let lines = Promise.resolve();
    onEachLine(process.stdin, (line) => {
      lines = lines.then(() => this.#receive(line));
    });
    stdout().on('error', () => this.close());
  }

  async send(message: JSONRPCMessage): Promise<void> {
    if ('error' in message) await this.#pending.refuse(message.error.message, ({ id }) => id === message.id);
    this.#write(message);
  }

  async close(): Promise<void> {
    process.stdin.destroy();
    this.onclose?.();
  }

  /** Settles when an Inspector that cannot be pinged shows that it is still there, and at once for any other client. */
  signOfLife(): Promise<void> {
    return this.#subscription.renewed((message) => {
      this.onmessage?.(message);
      this.#write(message);
    });
  }

  #write(message: unknown): void {
    stdout().write(`${JSON.stringify(message)}\n`);
  }

  async #receive(line: RequestBytes): Promise<void> {
    if (line.text?.trim() === '') return;
    const read = await this.#pending.read(line);
    if ('answer' in read) return this.#write(read.answer);
    const { body } = read;
    let message: JSONRPCMessage;
    try {
      message = parseJSONRPCMessage(body);
    } catch {
      await this.#pending.refuse(NOT_A_REQUEST, (call) => [body].flat().includes(call));
      const errorFor = (one: unknown): unknown => rpcError(INVALID_REQUEST, NOT_A_REQUEST, isObject(one) && one.id);
      return this.#write(Array.isArray(body) && body.length > 0 ? body.map(errorFor) : errorFor(body));
    }
    if (!('id' in message)) await this.#pending.refuse('A call needs an id.', (call) => call === body);
    this.#subscription.see(message);
    this.onmessage?.(message);
  }
}

/** Serves one connection until standard input closes and every request has its answer. */
export function serveOverStdio(connection: Connection): void {
  const pending = new PendingCalls(connection);
  const transport = new LineTransport(pending);
  const create = (): Server => {
    const server = createServer(connection, pending);
    // Only silence says that the client has gone. A revision without pings refuses at once.
    connection.hasClient = () =>
      server.ping().then(
        () => true,
        (error) => error?.code !== SdkErrorCode.RequestTimeout && transport.signOfLife().then(() => true),
      );
    return server;
  };
  serveStdio(create, { transport, onerror: (error) => log().warn(error.message) });
}
