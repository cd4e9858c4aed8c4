#!/usr/bin/env node
require('node:module').enableCompileCache?.();
require('./index.js').startCli(__filename);
