import { randomUUID } from 'node:crypto';
import type { Redis } from 'ioredis';

/**
 * How long a lock outlives a killed process. It can be short: checks run in children, so renewals are never held up.
 */
export const LEASE_MS = 10_000;
const RENEW_EVERY_MS = 1000;

/** Takes or renews the lease. It also retakes one that expired while Redis was down, unless another process has it. */
const HOLD = `
local holder = redis.call('GET', KEYS[1])
if holder and holder ~= ARGV[1] then return 0 end
redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
return 1`;
const RELEASE = `if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end`;

/** Runs `use` while no other process holds the key. False when one does, or when Redis cannot say. */
export async function withLease(
  redis: Redis,
  key: string,
  onLost: () => void,
  use: () => Promise<void>,
): Promise<boolean> {
  const holder = randomUUID();
  const hold = (): Promise<unknown> => redis.eval(HOLD, 1, key, holder, LEASE_MS).catch(() => null);
  if ((await hold()) !== 1) return false;
  const renewal = setInterval(async () => {
    if ((await hold()) === 0) onLost();
  }, RENEW_EVERY_MS);
  try {
    await use();
    return true;
  } finally {
    clearInterval(renewal);
    // If Redis is down, the lease expires by itself.
    await redis.eval(RELEASE, 1, key, holder).catch(() => {});
  }
}
