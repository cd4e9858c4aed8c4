require('./index.js').startAction();
