import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { placeOrder, readOrder } from './orders.mjs';

async function route(request) {
  // The gateway in front of this service signs customers in and sets the header.
  const customer = request.headers['x-customer'];
  const [, id] = request.url.match(/^\/orders\/([\w-]+)$/) ?? [];
  if (request.method === 'POST' && request.url === '/orders') return placeOrder(customer, await json(request));
  if (request.method === 'GET' && id) return readOrder(id);
  return { status: 404 };
}

createServer(async (request, response) => {
  const { status, body } = await route(request).catch(() => ({ status: 400 }));
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body ?? {}));
}).listen(process.env.PORT ?? 8080, 'localhost');
