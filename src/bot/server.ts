import { createServer, type IncomingMessage, type Server } from 'node:http';
import { messageOf } from '../model/errors.js';
import { readDelivery } from './delivery.js';
import type { Log } from './log.js';
import type { TaskQueue } from './queue.js';
import { fieldsOf } from './task.js';

export const WEBHOOK_PATH = '/api/github/webhooks';
/** GitHub sends nothing larger. */
const MAX_BODY_BYTES = 25 * 2 ** 20;
/** A body is held before its signature can be verified, so strangers could otherwise fill the memory. */
const MAX_HELD_BYTES = 4 * MAX_BODY_BYTES;
/** GitHub has given up by then. */
const REQUEST_TIMEOUT_MS = 10_000;

interface ServerOptions {
  appId: number;
  isSigned(body: Buffer, signature: string): Promise<boolean>;
  queue: TaskQueue;
  log: Log;
}

interface Answer {
  status: number;
  body: object;
  headers?: Record<string, string>;
}

const say = (status: number, message: string): Answer => ({ status, body: { message } });
const FORGED = say(401, 'X-Hub-Signature-256 is missing or wrong. WEBHOOK_SECRET must be the secret of the webhook.');
const TOO_LARGE = say(413, 'The body is over 25 MiB.');
const TOO_BUSY = say(503, 'Too many large bodies are arriving at once. Deliver this one again.');

export function webhookServer(context: ServerOptions): Server {
  const room = { bytes: MAX_HELD_BYTES };
  const options = { requestTimeout: REQUEST_TIMEOUT_MS, connectionsCheckingInterval: 1000 };
  const server = createServer(options, async (request, response) => {
    const { status, body, headers } = await route(request, context, room).catch((error: unknown) => {
      context.log('warning', 'request failed', { reason: messageOf(error) });
      return say(500, 'The request could not be handled.');
    });
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(`${JSON.stringify(body)}\n`);
  });
  // Longer than load balancers keep a connection idle, so that none sends a delivery into one that is closing.
  server.keepAliveTimeout = 75_000;
  return server;
}

async function route(request: IncomingMessage, context: ServerOptions, room: { bytes: number }): Promise<Answer> {
  const only = (allow: string): Answer => ({ ...say(405, `Use ${allow}.`), headers: { allow } });
  switch (request.url?.split('?')[0]) {
    case '/healthz':
      return request.method === 'GET' || request.method === 'HEAD' ? health(context.queue) : only('GET');
    case WEBHOOK_PATH:
      return request.method === 'POST' ? receive(request, context, room) : only('POST');
    default:
      return say(404, `Deliveries go to POST ${WEBHOOK_PATH}.`);
  }
}

/** 200 even while Redis is away: restarting this process would not bring it back, and would end running checks. */
async function health(queue: TaskQueue): Promise<Answer> {
  const waiting = await queue.waiting().catch(() => null);
  return { status: 200, body: { queue: waiting === null ? 'unreachable' : 'ready', waiting } };
}

async function receive(request: IncomingMessage, context: ServerOptions, room: { bytes: number }): Promise<Answer> {
  const { appId, isSigned, queue, log } = context;
  const header = (name: string): string => String(request.headers[name] ?? '');
  const [id, event, signature] = [header('x-github-delivery'), header('x-github-event'), header('x-hub-signature-256')];
  const refuse = (answer: Answer): Answer => {
    log('warning', 'delivery refused', { delivery: id.slice(0, 100), status: answer.status });
    return answer;
  };

  if (signature === '') return refuse(FORGED);
  const body = Number(header('content-length')) > MAX_BODY_BYTES ? TOO_LARGE : await readBody(request, room);
  if (!Buffer.isBuffer(body)) return refuse(body);
  if (!(await isSigned(body, signature))) return refuse(FORGED);

  const reading = readDelivery({ id, event, body: body.toString() }, appId);
  if ('malformed' in reading) return refuse(say(400, reading.malformed));
  if ('ignored' in reading) return say(200, reading.ignored);
  try {
    await queue.add(reading.task);
  } catch (error) {
    log('error', 'delivery not queued', { ...fieldsOf(reading.task), reason: messageOf(error) });
    return say(503, 'The delivery could not be queued. Deliver it again.');
  }
  log('info', 'delivery queued', fieldsOf(reading.task));
  return say(202, 'The delivery is queued.');
}

/** The rest of a body that is turned down is read and dropped: a sender that is cut off never sees the answer. */
function readBody(request: IncomingMessage, room: { bytes: number }): Promise<Buffer | Answer> {
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const finish = (result: Buffer | Answer): void => {
      request.off('data', keep).off('end', end).off('close', cut);
      room.bytes += size;
      chunks.length = 0;
      resolve(result);
    };
    const end = (): void => finish(Buffer.concat(chunks));
    const cut = (): void => finish(say(400, 'The body was cut short.'));
    const keep = (chunk: Buffer): void => {
      chunks.push(chunk);
      size += chunk.length;
      room.bytes -= chunk.length;
      if (size > MAX_BODY_BYTES) finish(TOO_LARGE);
      else if (room.bytes < 0) finish(TOO_BUSY);
    };
    request.on('data', keep).on('end', end).on('close', cut);
  });
}
