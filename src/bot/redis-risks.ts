/** The settings of a Redis under which it can lose tasks, from its answer to `INFO`. */
export function durabilityWarnings(info: string): string[] {
  const risks: string[] = [];
  if (/^aof_enabled:0/m.test(info)) {
    risks.push('Redis can lose the queued checks when it restarts. Set its appendonly to yes.');
  }
  if (/^maxmemory_policy:(?!noeviction)/m.test(info)) {
    risks.push('Redis can drop queued checks when it is full. Set its maxmemory-policy to noeviction.');
  }
  return risks;
}
