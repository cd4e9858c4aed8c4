const orders = new Map();

export function save(order) {
  const id = Math.random().toString(36).slice(2);
  orders.set(id, { ...order, id });
  return orders.get(id);
}

export function find(id) {
  return orders.get(id);
}
