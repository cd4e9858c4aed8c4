// A small hotel with real code, which a package and a findings document both cite, and the ways a team merges.
import { codeAnchor, finding, findingsDocument } from './findings.js';
import { claim, entity, evidencePackage, evidenceRow, PACKAGE_PATH } from './packages.js';
import { repository } from './repository.js';

export const AUDIT = 'audit.findings.json';
export const SETTINGS = '.github/evidence-check.json';

export const ROOMS = `import calendar


def book(guest, nights):
    room = first_free(nights)
    if nights > 14:
        raise TooLong(guest.name, 'ask the desk')
    return reserve(room, guest)


def cancel(booking):
    release(booking.room)
    return refund(booking.card, booking.price)
`;

export const STAY = 'A stay lasts two weeks at most.';
export const LONG_STAY = finding([codeAnchor('rooms.py', ROOMS, 6, 7)]);

/** `stay` cites rooms.py:6-7. */
export const hotel = (revision) =>
  evidencePackage(
    {
      entities: [entity('rooms', 'Rooms', { external_id: 'rooms' })],
      evidence: [evidenceRow('stay', 'rooms.py', 6, 7)],
      claims: [claim('rooms', STAY, ['stay'])],
    },
    revision,
  );

/** The same citation in each format that cites. */
export const CITING = {
  package: { path: PACKAGE_PATH, id: 'stay', write: hotel, pointer: '/evidence/0' },
  findings: {
    path: AUDIT,
    id: LONG_STAY.finding_id,
    write: () => findingsDocument([LONG_STAY]),
    pointer: '/findings/0/anchors/0',
  },
};

export const branch = (repo, name) => repo.git('switch', '--quiet', '--create', name, 'main');

/** The hotel with this document on main, and the branch `topic` checked out. */
export function citedHotel({ path, write }, files = {}) {
  const repo = repository({ 'rooms.py': ROOMS, ...files });
  repo.commit({ [path]: write(repo.first) });
  branch(repo, 'topic');
  return repo;
}

/** Lands a branch on main, and forgets it as a host does. */
export function land(repo, name, how = 'squash') {
  if (how === 'rebase') repo.git('rebase', '--quiet', '--force-rebase', 'main', name);
  repo.git('switch', '--quiet', 'main');
  repo.git('merge', '--quiet', '--no-commit', { squash: '--squash', merge: '--no-ff', rebase: '--ff-only' }[how], name);
  if (how !== 'rebase') repo.commit();
  repo.git('branch', '--delete', '--force', name);
  repo.git('reflog', 'expire', '--expire=now', '--all');
  repo.git('prune', '--expire=now');
}

export const reviewsIn = (repo) =>
  repo
    .git('ls-files', '--cached', '--others', '--', '.evidence/reviews')
    .split('\n')
    .filter(Boolean)
    .filter((path) => !repo.git('ls-files', '--deleted').includes(path));
