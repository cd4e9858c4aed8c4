import type { Command } from '../command.js';

const load = () => import('../commands/sarif.js');

export const SARIF: Record<string, Command> = {
  import: {
    operands: 'SARIF…',
    takes: [1, Infinity],
    summary: "Turn scanners' SARIF 2.1.0 files into findings with verified anchors.",
    options: {
      output: {
        value: 'FILE',
        required: true,
        help: "The findings document to write. If it exists, only these scanners' findings are replaced.",
      },
      revision: { value: 'REV', help: 'The commit that was scanned. Default: the work tree.' },
    },
    load: async () => ({ run: (await load()).runImport }),
  },
  export: {
    operands: 'FILE',
    takes: [1, 1],
    summary: 'Print findings as SARIF for code scanning, with dismissals as suppressions.',
    options: {},
    load: async () => ({ run: (await load()).runExport }),
  },
};
