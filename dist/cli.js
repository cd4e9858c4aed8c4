#!/usr/bin/env node
require('./index.js').startCli(__filename);
