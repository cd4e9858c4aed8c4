import type { Command } from '../command.js';

export const GITHUB: Record<string, Command> = {
  init: {
    operands: '',
    takes: [0, 0],
    summary: 'Write the workflow file, and say what to do next. Overwrites nothing.',
    options: {
      action: { value: 'OWNER/REPO@REF', help: "The workflow's `uses:`. Default: OWNER/evidence-check@v1." },
    },
    load: () => import('../commands/init.js'),
  },
  serve: {
    operands: '',
    takes: [0, 0],
    summary: 'Run the GitHub App. Needs APP_ID, PRIVATE_KEY or PRIVATE_KEY_PATH, and WEBHOOK_SECRET.',
    options: {
      'catch-up': {
        help: 'At start, check the open pull requests that were missed. Without REDIS_URL it always does.',
      },
    },
    load: () => import('../commands/serve.js'),
  },
};
