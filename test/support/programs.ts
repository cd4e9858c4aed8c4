import { spawnSync } from 'node:child_process';

/**
 * The first of these programs that is installed, or undefined, so that its tests can be skipped.
 * CI lists those that it installed in REQUIRE_PROGRAMS, and a missing one of them fails instead.
 */
export function installed(...names) {
  const found = names.find((name) => spawnSync(name, ['--version']).status === 0);
  if (!found && process.env.REQUIRE_PROGRAMS?.includes(names[0]))
    throw new Error(`${names.join(' or ')} is not installed.`);
  return found;
}
