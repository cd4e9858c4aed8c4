require('./index.js').startAction(__filename);
