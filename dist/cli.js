#!/usr/bin/env node
import { startCli } from './index.js';

await startCli(import.meta.url);
