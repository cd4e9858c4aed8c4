// Carries out a decision, for the command line and for a comment.
import type { DECISIONS } from '../../arguments/decisions.js';
import type { AuthoringContext } from '../context.js';
import { accept } from './accept.js';
import type { Decisions, Request } from './decision.js';
import { dismiss } from './dismiss.js';
import { resolve } from './resolve.js';

/** Throws `CannotRun` for a request that cannot be understood, such as an unknown id. */
export type Decide = (request: Request, context: AuthoringContext) => Promise<Decisions>;

export const DECIDERS: Record<keyof typeof DECISIONS, Decide> = { accept, dismiss, resolve };
