import type { Command } from '../command.js';

const bot = () => import('../commands/bot.js');

export const GITHUB: Record<string, Command> = {
  init: {
    operands: '',
    takes: [0, 0],
    summary: 'Write the workflow file, and say what to do next. Overwrites nothing.',
    options: {
      action: { value: 'OWNER/REPO@REF', help: "The workflow's `uses:`. Default: OWNER/evidence-check@v2." },
      agents: { help: 'Also add a short section to AGENTS.md, on keeping the statements true.' },
      commands: {
        help: 'Also write the workflow that carries out `/evidence` comments.',
      },
    },
    load: () => import('../commands/init.js'),
  },
  register: {
    operands: '',
    takes: [0, 0],
    summary: 'Create the GitHub App through a browser, and save its secrets for `serve`.',
    options: {
      url: {
        value: 'WEBHOOK_URL',
        required: true,
        help: 'Where GitHub can reach the bot, such as https://bot.example.com.',
      },
      org: { value: 'NAME', help: 'The organization that owns the App. Default: your own account.' },
      output: { value: 'FILE', help: 'A new file for the secrets. Default: evidence-check.env.' },
    },
    load: async () => ({ run: (await bot()).register }),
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
    load: async () => ({ run: (await bot()).serve }),
  },
};
