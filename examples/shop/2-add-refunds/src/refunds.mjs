import { find, markRefunded } from './store.mjs';

export function refundOrder(customer, id) {
  const order = find(id);
  if (!order || order.customer !== customer) return { status: 404 };
  return { status: 200, body: markRefunded(id) };
}
