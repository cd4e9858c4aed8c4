import type { Command } from './command.js';
import { ANCHOR } from './usage/anchor.js';
import { AUTHORING } from './usage/authoring.js';
import { CHECKING } from './usage/checking.js';
import { GITHUB } from './usage/github.js';

export const COMMANDS: Readonly<Record<string, Command>> = { ...CHECKING, ...AUTHORING, ...ANCHOR, ...GITHUB };
