import { ROOMS } from '../../support/team.js';

export const MARKDOWN_CASES = {
  'mention/broken': {
    base: {
      'src/pay.py': ROOMS,
      'src/ship.py': '',
      'AGENTS.md': 'Payments are in `src/pay.py`, and shipping in `src/ship.py`.\n',
    },
    change: { 'src/pay.py': null, 'src/money.py': ROOMS },
    remedy: 'refresh AGENTS.md',
  },
};
