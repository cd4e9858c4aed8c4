import { startAction } from './index.js';

await startAction(import.meta.url);
