import { find, save } from './store.mjs';

export function placeOrder(customer, { cents }) {
  if (!customer?.trim()) return { status: 401 };
  if (!Number.isInteger(cents) || cents <= 0) return { status: 422 };
  if (cents > 200_000) return { status: 422 };
  return { status: 201, body: save({ customer, cents }) };
}

export function readOrder(customer, id) {
  const order = find(id);
  return order && order.customer === customer ? { status: 200, body: order } : { status: 404 };
}
