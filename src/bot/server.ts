import { createServer, type IncomingMessage, type Server } from 'node:http';
import { messageOf } from '../model/errors.js';
import { parseDelivery } from './delivery.js';
import type { Log } from './log.js';
import type { TaskQueue } from './queue.js';
import { logFieldsOf } from './task.js';

export const WEBHOOK_PATH = '/api/github/webhooks';
/** GitHub sends nothing larger. */
const MAX_BODY_BYTES = 25 * 2 ** 20;
/**
 * The total for all bodies being read. A signature can be verified only afterwards, so anyone could fill the memory.
 */
const MAX_HELD_BYTES = 4 * MAX_BODY_BYTES;
/** GitHub times out a delivery after this long. */
const REQUEST_TIMEOUT_MS = 10_000;

interface ServerOptions {
  appId: number;
  isSigned(body: Buffer, signature: string): Promise<boolean>;
  queue: TaskQueue;
  log: Log;
}

interface HttpResponse {
  status: number;
  body: object;
  headers?: Record<string, string>;
}

const respond = (status: number, message: string): HttpResponse => ({ status, body: { message } });
const BAD_SIGNATURE = respond(
  401,
  'X-Hub-Signature-256 is missing or wrong. WEBHOOK_SECRET must be the secret of the webhook.',
);
const BODY_TOO_LARGE = respond(413, 'The body is over 25 MiB.');
const TOO_BUSY = respond(503, 'Too many large bodies are arriving at once. Deliver this one again.');

export function webhookServer(context: ServerOptions): Server {
  const memoryLeft = { bytes: MAX_HELD_BYTES };
  const options = { requestTimeout: REQUEST_TIMEOUT_MS, connectionsCheckingInterval: 1000 };
  const server = createServer(options, async (request, response) => {
    const { status, body, headers } = await route(request, context, memoryLeft).catch((error: unknown) => {
      context.log('warning', 'request failed', { reason: messageOf(error) });
      return respond(500, 'The request could not be handled.');
    });
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(`${JSON.stringify(body)}\n`);
  });
  // Longer than load balancers keep a connection idle, so that none sends a delivery into one that is closing.
  server.keepAliveTimeout = 75_000;
  return server;
}

async function route(
  request: IncomingMessage,
  context: ServerOptions,
  memoryLeft: { bytes: number },
): Promise<HttpResponse> {
  const methodNotAllowed = (allow: string): HttpResponse => ({ ...respond(405, `Use ${allow}.`), headers: { allow } });
  switch (request.url?.split('?')[0]) {
    case '/healthz':
      return request.method === 'GET' || request.method === 'HEAD' ? health(context.queue) : methodNotAllowed('GET');
    case WEBHOOK_PATH:
      return request.method === 'POST' ? receive(request, context, memoryLeft) : methodNotAllowed('POST');
    default:
      return respond(404, `Deliveries go to POST ${WEBHOOK_PATH}.`);
  }
}

/** Answers 200 even while Redis is down: restarting this process would not help, and would end its running checks. */
async function health(queue: TaskQueue): Promise<HttpResponse> {
  const waiting = await queue.waiting().catch(() => null);
  return { status: 200, body: { queue: waiting === null ? 'unreachable' : 'ready', waiting } };
}

async function receive(
  request: IncomingMessage,
  context: ServerOptions,
  memoryLeft: { bytes: number },
): Promise<HttpResponse> {
  const { appId, isSigned, queue, log } = context;
  const header = (name: string): string => String(request.headers[name] ?? '');
  const [id, event, signature] = [header('x-github-delivery'), header('x-github-event'), header('x-hub-signature-256')];
  const refuse = (answer: HttpResponse): HttpResponse => {
    log('warning', 'delivery refused', { delivery: id.slice(0, 100), status: answer.status });
    return answer;
  };

  if (signature === '') return refuse(BAD_SIGNATURE);
  const body = Number(header('content-length')) > MAX_BODY_BYTES ? BODY_TOO_LARGE : await readBody(request, memoryLeft);
  if (!Buffer.isBuffer(body)) return refuse(body);
  if (!(await isSigned(body, signature))) return refuse(BAD_SIGNATURE);

  const parsed = parseDelivery({ id, event, body: body.toString() }, appId);
  if ('malformed' in parsed) return refuse(respond(400, parsed.malformed));
  if ('ignored' in parsed) return respond(200, parsed.ignored);
  try {
    await queue.add(parsed.task);
  } catch (error) {
    log('error', 'delivery not queued', { ...logFieldsOf(parsed.task), reason: messageOf(error) });
    return respond(503, 'The delivery could not be queued. Deliver it again.');
  }
  log('info', 'delivery queued', logFieldsOf(parsed.task));
  return respond(202, 'The delivery is queued.');
}

/**
 * The rest of a refused body is read and discarded, since a sender whose connection is closed never sees the response.
 */
function readBody(request: IncomingMessage, memoryLeft: { bytes: number }): Promise<Buffer | HttpResponse> {
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const finish = (result: Buffer | HttpResponse): void => {
      request.off('data', keep).off('end', end).off('close', cut);
      memoryLeft.bytes += size;
      chunks.length = 0;
      resolve(result);
    };
    const end = (): void => finish(Buffer.concat(chunks));
    const cut = (): void => finish(respond(400, 'The body was cut short.'));
    const keep = (chunk: Buffer): void => {
      chunks.push(chunk);
      size += chunk.length;
      memoryLeft.bytes -= chunk.length;
      if (size > MAX_BODY_BYTES) finish(BODY_TOO_LARGE);
      else if (memoryLeft.bytes < 0) finish(TOO_BUSY);
    };
    request.on('data', keep).on('end', end).on('close', cut);
  });
}
