"use strict";
exports.id = 5639;
exports.ids = [5639];
exports.modules = {

/***/ 61920:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dl: function() { return /* binding */ isSameFile; },
/* harmony export */   R5: function() { return /* binding */ readInput; },
/* harmony export */   VT: function() { return /* binding */ noSuchFile; },
/* harmony export */   hB: function() { return /* binding */ besideLauncher; },
/* harmony export */   uE: function() { return /* binding */ isAFolder; },
/* harmony export */   zh: function() { return /* binding */ writeOutput; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93957);
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16738);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32682);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47446);






const MOST_FOLDERS_SEARCHED = 1000;
function besideLauncher(name, terminal) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(terminal.launcher), name);
}
function readInput(path, terminal) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(terminal.cwd, path);
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).size > _model_snapshot_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_FILE_BYTES */ .g ? { unreadable: 'too-large' } : { bytes: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file) };
    }
    catch (error) {
        const { code } = error;
        if (code === 'ENOENT' || code === 'ENOTDIR')
            throw noSuchFile(path, terminal);
        throw code === 'EISDIR' ? isAFolder(path) : new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CannotRun */ .z(`Cannot read ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(path)}: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .b)(error)}`);
    }
}
function isAFolder(path) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CannotRun */ .z(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(path)} is a folder; expected a file. Name the files in it.`);
}
function noSuchFile(path, terminal) {
    const guess = nearestPath(path, terminal.cwd) ?? namesakeBelow((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path), terminal.cwd);
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CannotRun */ .z(`There is no file ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(path)}.${guess && guess !== path ? ` Did you mean ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(guess)}?` : ''}`);
}
function nearestPath(path, cwd) {
    const parent = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path);
    if (parent === path)
        return path;
    const folder = nearestPath(parent, cwd);
    const name = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path);
    if (folder === null)
        return null;
    const names = ['.', '..', ...entriesOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, folder)).map((entry) => entry.name)];
    const nearest = names.includes(name) ? name : new _text_suggest_js__WEBPACK_IMPORTED_MODULE_3__.Suggester().nearest(name, names);
    const guess = nearest ?? names.find((candidate) => candidate.startsWith(`${name}.`));
    return guess === undefined ? null : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, guess);
}
function namesakeBelow(name, cwd) {
    const folders = ['.'];
    for (const folder of folders) {
        for (const entry of entriesOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, folder))) {
            if (entry.isFile() && entry.name === name)
                return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name);
            const isWorthALook = entry.isDirectory() && entry.name !== '.git' && entry.name !== 'node_modules';
            if (isWorthALook && folders.length < MOST_FOLDERS_SEARCHED)
                folders.push((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, entry.name));
        }
    }
    return null;
}
function entriesOf(folder) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { withFileTypes: true });
    }
    catch {
        return [];
    }
}
function isSameFile(one, other, { cwd }) {
    try {
        const [a, b] = [node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, one)), node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, other))];
        return a === b && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(a).isFile();
    }
    catch {
        return false;
    }
}
function writeOutput(path, text, terminal) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(terminal.cwd, path);
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, text);
    }
    catch (error) {
        const isFolder = error.code === 'EISDIR';
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CannotRun */ .z(`Cannot write ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(path)}: ${isFolder ? 'it is a folder. Name a file.' : (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .b)(error)}`);
    }
}


/***/ }),

/***/ 35639:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: function() { return /* binding */ main; }
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./.compiled/model/errors.js
var errors = __webpack_require__(93957);
// EXTERNAL MODULE: ./.compiled/render/plain.js
var plain = __webpack_require__(62207);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./.compiled/text/suggest.js
var suggest = __webpack_require__(47446);
;// CONCATENATED MODULE: ./.compiled/cli/commands.js
const REPORTING = {
    format: {
        value: 'FORMAT',
        choices: ['text', 'json', 'markdown', 'sarif'],
        help: 'How to write the report. Default: text.',
    },
    output: { value: 'FILE', help: 'Write the report to this file and not to stdout.' },
    'fail-on': { value: 'LEVEL', choices: ['error', 'warning', 'never'], help: 'The lowest level that fails the check.' },
};
const LISTING = {
    format: { value: 'FORMAT', choices: ['text', 'json'], help: 'How to write the result. Default: text.' },
};
const COMMANDS = {
    check: {
        operands: '',
        takes: [0, 0],
        summary: 'Validate, verify and compare every document against the base.',
        options: {
            base: { value: 'REV', help: 'The target branch. Default: the default branch. Its merge base with head is used.' },
            head: { value: 'REV', help: 'The commit to check. Default: the work tree, untracked files included.' },
            repo: { value: 'DIR', help: 'The repository. Default: the one around the current folder.' },
            files: { value: 'GLOB', repeats: true, help: 'Look for documents here and not at the usual patterns.' },
            ...REPORTING,
        },
        load: () => Promise.all(/* import() */[__webpack_require__.e(7780), __webpack_require__.e(9290), __webpack_require__.e(1479), __webpack_require__.e(56), __webpack_require__.e(9422), __webpack_require__.e(9689)]).then(__webpack_require__.bind(__webpack_require__, 25626)),
    },
    validate: {
        operands: 'FILE…',
        takes: [1, Infinity],
        summary: 'Audit these files against the work tree.',
        options: REPORTING,
        load: () => Promise.all(/* import() */[__webpack_require__.e(7780), __webpack_require__.e(9290), __webpack_require__.e(1479), __webpack_require__.e(56), __webpack_require__.e(1434)]).then(__webpack_require__.bind(__webpack_require__, 93986)),
    },
    diff: {
        operands: 'OLD NEW',
        takes: [2, 2],
        summary: 'Compare two files as one document, reading nothing that they cite.',
        options: REPORTING,
        load: () => Promise.all(/* import() */[__webpack_require__.e(7780), __webpack_require__.e(9290), __webpack_require__.e(1479), __webpack_require__.e(2752)]).then(__webpack_require__.bind(__webpack_require__, 27469)),
    },
    init: {
        operands: '',
        takes: [0, 0],
        summary: 'Write the workflow file, and say what to do next. Overwrites nothing.',
        options: {
            action: { value: 'OWNER/REPO@REF', help: "The workflow's `uses:`. Default: OWNER/evidence-check@v1." },
        },
        load: () => Promise.all(/* import() */[__webpack_require__.e(7780), __webpack_require__.e(9290), __webpack_require__.e(1479), __webpack_require__.e(56), __webpack_require__.e(6412)]).then(__webpack_require__.bind(__webpack_require__, 49960)),
    },
    prompt: {
        operands: 'package|findings [FILE]',
        takes: [1, 2],
        summary: 'Print the instruction for a coding agent to write a package or findings.',
        options: {},
        load: () => Promise.all(/* import() */[__webpack_require__.e(7780), __webpack_require__.e(9290), __webpack_require__.e(1479), __webpack_require__.e(56), __webpack_require__.e(9389), __webpack_require__.e(1294)]).then(__webpack_require__.bind(__webpack_require__, 41294)),
    },
    anchor: {
        operands: 'PATH[:START[-END]]',
        takes: [1, 1],
        summary: 'Print a code, text or artifact anchor as JSON, with its hash.',
        options: {
            quote: {
                value: 'TEXT',
                verbatim: true,
                help: 'Cite this exact text. Where it repeats, the lines after PATH say which is meant.',
            },
            source: { value: 'NAME', help: "A text anchor's source. Default: the name already declared for PATH, or PATH." },
            pointer: {
                value: 'POINTER',
                verbatim: true,
                help: "Cite the value at this RFC 6901 pointer of a JSON file or a JSON line. `''` is the whole value.",
            },
            row: {
                value: 'COLUMN=VALUE',
                help: 'Cite this row of a table or of JSON Lines. A number counts data rows from 1.',
            },
            column: { value: 'NAME', help: 'Cite this cell of the row. Default: the whole row.' },
            delimiter: { value: 'CHARACTER', help: "A table's delimiter, or `tab`. Default: detected." },
            'header-row': { value: 'LINE', help: "The line of a table's column names. Default: detected." },
        },
        load: () => Promise.all(/* import() */[__webpack_require__.e(7780), __webpack_require__.e(9290), __webpack_require__.e(1479), __webpack_require__.e(56), __webpack_require__.e(9389), __webpack_require__.e(307), __webpack_require__.e(5052)]).then(__webpack_require__.bind(__webpack_require__, 45052)),
    },
    refresh: {
        operands: 'FILE…',
        takes: [1, Infinity],
        summary: 'Fill in hashes and ids, and follow moved citations. Exit 1 while anything stale remains.',
        options: {
            accept: {
                value: 'ID',
                repeats: true,
                help: 'This finding or evidence key still holds: cite the text that replaced what it cited.',
            },
            resolve: { value: 'ID', repeats: true, help: 'This finding is fixed: take it out.' },
            'dry-run': { help: 'Say what would change, and write nothing.' },
        },
        load: () => Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(7780), __webpack_require__.e(9290), __webpack_require__.e(1479), __webpack_require__.e(56), __webpack_require__.e(9389), __webpack_require__.e(7617)]).then(__webpack_require__.bind(__webpack_require__, 37617)),
    },
    show: {
        operands: 'FILE [ID]',
        takes: [1, 2],
        summary: 'Print each finding or claim with the text that it cites.',
        options: LISTING,
        load: () => Promise.all(/* import() */[__webpack_require__.e(7780), __webpack_require__.e(9290), __webpack_require__.e(1479), __webpack_require__.e(56), __webpack_require__.e(9389), __webpack_require__.e(2956)]).then(__webpack_require__.bind(__webpack_require__, 12956)),
    },
    impact: {
        operands: 'PATH[:LINE]',
        takes: [1, 1],
        summary: 'List the entities, claims and findings that rest on a line, file or folder.',
        options: LISTING,
        load: () => Promise.all(/* import() */[__webpack_require__.e(7780), __webpack_require__.e(9290), __webpack_require__.e(1479), __webpack_require__.e(56), __webpack_require__.e(9389), __webpack_require__.e(792)]).then(__webpack_require__.bind(__webpack_require__, 90792)),
    },
    history: {
        operands: 'FILE IDENTITY',
        takes: [2, 2],
        summary: 'Follow one item through the commits that changed its document.',
        options: LISTING,
        load: () => Promise.all(/* import() */[__webpack_require__.e(7780), __webpack_require__.e(9290), __webpack_require__.e(1479), __webpack_require__.e(56), __webpack_require__.e(9389), __webpack_require__.e(7349)]).then(__webpack_require__.bind(__webpack_require__, 67349)),
    },
    score: {
        operands: 'KEY CANDIDATE',
        takes: [2, 2],
        summary: 'Print the precision and recall of findings against an answer key.',
        options: LISTING,
        load: () => Promise.all(/* import() */[__webpack_require__.e(7780), __webpack_require__.e(9290), __webpack_require__.e(1479), __webpack_require__.e(56), __webpack_require__.e(4482), __webpack_require__.e(9389), __webpack_require__.e(307), __webpack_require__.e(5213), __webpack_require__.e(4529)]).then(__webpack_require__.bind(__webpack_require__, 14529)),
    },
    schema: {
        operands: 'NAME',
        takes: [1, 1],
        summary: 'Print the JSON Schema of a format, of `settings` or of `report`.',
        options: {},
        load: () => __webpack_require__.e(/* import() */ 9871).then(__webpack_require__.bind(__webpack_require__, 79871)),
    },
    explain: {
        operands: '[RULE]',
        takes: [0, 1],
        summary: "Print a rule's reason, example and remedy, or list every rule.",
        options: {},
        load: () => Promise.all(/* import() */[__webpack_require__.e(9290), __webpack_require__.e(1836)]).then(__webpack_require__.bind(__webpack_require__, 71025)),
    },
    evaluate: {
        operands: 'PACK',
        takes: [1, 1],
        summary: 'Print the disposition that a Judgment Pack gives for one input.',
        options: {
            facts: { value: 'FILE', required: true, help: 'The facts, as one JSON document.' },
            evidence: { value: 'FILE', help: 'The state of each evidence requirement. Default: all unknown.' },
            'supported-extension': {
                value: 'NAME',
                repeats: true,
                help: 'A required extension to accept. Default: supported_extensions in the settings.',
            },
        },
        load: () => Promise.all(/* import() */[__webpack_require__.e(7780), __webpack_require__.e(411), __webpack_require__.e(8969), __webpack_require__.e(5466)]).then(__webpack_require__.bind(__webpack_require__, 28991)),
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
        load: () => __webpack_require__.e(/* import() */ 4458).then(__webpack_require__.bind(__webpack_require__, 64458)),
    },
};

;// CONCATENATED MODULE: ./.compiled/cli/help.js

const EXIT_CODES = 'Exit 0: passed. 1: failed. 2: could not run, with one line on stderr.';
function usageOf(name, { operands, options }) {
    const required = Object.entries(options).flatMap(([flag, option]) => (option.required ? flagOf(flag, option) : []));
    const hasMore = Object.keys(options).length > required.length;
    return ['evidence-check', name, operands, ...required, hasMore && '[flags]'].filter(Boolean).join(' ');
}
function flagOf(name, { value, choices, repeats }) {
    const flag = `--${name}${value ? ` ${choices?.join('|') ?? value}` : ''}`;
    return repeats ? `${flag} [${flag}]…` : flag;
}
function columns(rows) {
    const width = Math.max(...rows.map(([left]) => left.length));
    return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}\n`).join('');
}
function generalHelp() {
    return `Checks committed evidence about code: is it valid, does what it cites exist, and what changed?

Usage: evidence-check COMMAND [flags]

${columns(Object.entries(COMMANDS).map(([name, { summary }]) => [name, summary]))}
\`evidence-check COMMAND --help\` describes one command; \`--version\` prints the version.
${EXIT_CODES}
`;
}
function commandHelp(name, command) {
    const flags = Object.entries(command.options).map(([flag, option]) => `  ${flagOf(flag, option)}\n      ${option.help}\n`);
    const sections = [`${command.summary}\n`, `Usage: ${usageOf(name, command)}\n`, flags.join(''), `${EXIT_CODES}\n`];
    return sections.filter(Boolean).join('\n');
}

;// CONCATENATED MODULE: ./.compiled/cli/arguments.js






function meant(word, names) {
    const begun = names.filter((name) => name.startsWith(word));
    return new suggest.Suggester().nearest(word, names) ?? (begun.length === 1 ? begun[0] : undefined);
}
function commandNamed(name) {
    const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
    if (command)
        return command;
    const guess = meant(name, [...Object.keys(COMMANDS), 'help', '--help', '--version']);
    if (!guess && name.startsWith('-')) {
        throw new errors/* CannotRun */.z(`The command comes before ${(0,phrases/* quote */.hD)(name)}: evidence-check COMMAND [flags].`);
    }
    const remedy = guess ? `Did you mean "${guess}"?` : `The commands are ${(0,phrases/* listed */.KE)(Object.keys(COMMANDS), 'and', 30)}.`;
    throw new errors/* CannotRun */.z(`There is no command ${(0,phrases/* quote */.hD)(name)}. ${remedy}`);
}
function parseArguments(name, command, args) {
    const types = Object.entries(command.options).map(([flag, { value }]) => [
        flag,
        { type: value ? 'string' : 'boolean' },
    ]);
    const { tokens, positionals } = (0,external_node_util_.parseArgs)({ args, options: Object.fromEntries(types), strict: false, tokens: true });
    const given = new Map();
    for (const token of tokens) {
        if (token.kind !== 'option')
            continue;
        const option = Object.hasOwn(command.options, token.name) ? command.options[token.name] : undefined;
        if (!option)
            throw unknownFlag(name, command, (args[token.index] ?? '').replace(/=.*/s, ''));
        const values = given.get(token.name) ?? [];
        if (values.length > 0 && option.value && !option.repeats)
            throw new errors/* CannotRun */.z(`--${token.name} is given twice. Keep one.`);
        const isNextFlag = !option.verbatim && !token.inlineValue && token.value?.startsWith('--');
        values.push(checkedValue(token.name, option, isNextFlag ? undefined : token.value));
        given.set(token.name, values);
    }
    const [least, most] = command.takes;
    const extra = positionals[most];
    if (positionals.length < least || extra !== undefined) {
        const fault = extra === undefined ? `needs ${command.operands}` : `does not take ${(0,phrases/* quote */.hD)(extra)}`;
        throw new errors/* CannotRun */.z(`\`${name}\` ${fault}. Usage: ${usageOf(name, command)}`);
    }
    const missing = Object.keys(command.options).find((flag) => command.options[flag]?.required && !given.has(flag));
    if (missing)
        throw new errors/* CannotRun */.z(`\`${name}\` needs --${missing}. Usage: ${usageOf(name, command)}`);
    return {
        operands: positionals,
        has: (flag) => given.has(flag),
        value: (flag) => given.get(flag)?.[0],
        values: (flag) => given.get(flag) ?? [],
    };
}
function unknownFlag(name, command, written) {
    const guess = meant(written.replace(/^-+/, ''), [...Object.keys(command.options), 'help']);
    const remedy = guess ? `Did you mean --${guess}?` : `\`evidence-check ${name} --help\` lists its flags.`;
    return new errors/* CannotRun */.z(`\`${name}\` has no flag ${(0,phrases/* quote */.hD)(written)}. ${remedy}`);
}
function checkedValue(flag, { value: placeholder, choices, verbatim }, value) {
    if (!placeholder) {
        if (value !== undefined)
            throw new errors/* CannotRun */.z(`--${flag} takes no value. Remove the "=" and what follows it.`);
        return '';
    }
    if (value === undefined || (value === '' && !verbatim))
        throw new errors/* CannotRun */.z(`--${flag} needs a value: ${choices ? (0,phrases/* listed */.KE)(choices, 'or') : placeholder}.`);
    if (!choices || choices.includes(value))
        return value;
    const guess = meant(value, choices);
    throw new errors/* CannotRun */.z(`--${flag} takes ${(0,phrases/* listed */.KE)(choices, 'or')}, not ${(0,phrases/* quote */.hD)(value)}.${guess ? ` Did you mean "${guess}"?` : ''}`);
}

// EXTERNAL MODULE: ./.compiled/cli/files.js
var files = __webpack_require__(61920);
;// CONCATENATED MODULE: ./.compiled/cli/run.js







const HELP = ['--help', '-h'];
async function runCli(args, terminal) {
    try {
        return await dispatch(args, terminal);
    }
    catch (error) {
        const cause = error instanceof errors/* CannotRun */.z ? error.message : `An unexpected error stopped the run: ${(0,errors/* messageOf */.b)(error)}`;
        terminal.progress('');
        terminal.warn(`evidence-check: ${(0,plain/* plainText */.wh)((0,phrases/* safeText */.Hk)(cause, 2000))}\n`);
        return 2;
    }
}
async function dispatch([name, ...rest], terminal) {
    if (name === undefined)
        throw new errors/* CannotRun */.z('Name a command, such as `check`. `evidence-check --help` lists them.');
    if (name === '--version' || name === '-v') {
        terminal.print(`${JSON.parse((0,external_node_fs_.readFileSync)((0,files/* besideLauncher */.hB)('package.json', terminal), 'utf8')).version}\n`);
        return 0;
    }
    if (name === 'help' || HELP.includes(name)) {
        terminal.print(rest[0] === undefined ? generalHelp() : commandHelp(rest[0], commandNamed(rest[0])));
        return 0;
    }
    const command = commandNamed(name);
    const flags = rest.includes('--') ? rest.slice(0, rest.indexOf('--')) : rest;
    if (flags.some((flag) => HELP.includes(flag))) {
        terminal.print(commandHelp(name, command));
        return 0;
    }
    const parsed = parseArguments(name, command, rest);
    return (await command.load()).run(parsed, terminal);
}

;// CONCATENATED MODULE: ./.compiled/cli/main.js

const CLEAR_LINE = '\r\u001b[K';
async function main(launcher) {
    const { stdout, env } = process;
    stdout.on('error', (error) => {
        if (error.code === 'EPIPE')
            return;
        process.stderr.write(`evidence-check: cannot write the result: ${error.message}\n`);
        process.exit(2);
    });
    const terminal = {
        cwd: process.cwd(),
        env,
        launcher,
        now: new Date(),
        colour: stdout.isTTY === true && !env.NO_COLOR && env.TERM !== 'dumb',
        columns: stdout.isTTY ? stdout.columns || 80 : null,
        print: (text) => stdout.write(text),
        warn: (text) => process.stderr.write(text),
        progress(line) {
            const { stderr } = process;
            if (stderr.isTTY)
                stderr.write(CLEAR_LINE + line.slice(0, (stderr.columns || 80) - 1));
        },
    };
    process.exitCode = await runCli(process.argv.slice(2), terminal);
}


/***/ }),

/***/ 93957:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: function() { return /* binding */ messageOf; },
/* harmony export */   z: function() { return /* binding */ CannotRun; }
/* harmony export */ });
class CannotRun extends Error {
    name = 'CannotRun';
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}


/***/ }),

/***/ 16738:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: function() { return /* binding */ MAX_FILE_BYTES; }
/* harmony export */ });
const MAX_FILE_BYTES = 100 * 1024 * 1024;


/***/ }),

/***/ 62207:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RU: function() { return /* binding */ plainJson; },
/* harmony export */   cz: function() { return /* binding */ clipped; },
/* harmony export */   pq: function() { return /* binding */ defuseCommands; },
/* harmony export */   wh: function() { return /* binding */ plainText; }
/* harmony export */ });
const BREAK = /[\t\n\v\f\r\u0085\u2028\u2029]+/g;
const INVISIBLE = /[\p{Cc}\p{Cs}]|(?![\ufe0f\u200c\u200d])[\p{Cf}\p{DI}]|(?<![^\p{ASCII}\s\p{C}\p{DI}]\ufe0f?)[\ufe0f\u200c\u200d]/gu;
const PRINTABLE_ASCII = /^[ -~]*$/;
function unicodeEscape(character) {
    return character.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
function defuseCommands(line) {
    return line.replace(/^(\s*):(?=:)/, '$1: ').replaceAll('##[', '## [');
}
function plainText(text) {
    return defuseCommands(PRINTABLE_ASCII.test(text) ? text : text.replace(BREAK, ' ').replace(INVISIBLE, unicodeEscape));
}
function plainJson(value) {
    const json = JSON.stringify(value, null, 2)
        .replace(/[\u007f-\u009f\u00ad\u061c\u200b-\u200f\u2028-\u202e\u2060-\u206f\ufeff]/g, unicodeEscape)
        .replaceAll('##[', '##\\u005b');
    return `${json}\n`;
}
function clipped(text, limit) {
    return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}


/***/ }),

/***/ 38242:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: function() { return /* binding */ redact; },
/* harmony export */   L: function() { return /* binding */ findCredential; }
/* harmony export */ });
const PLACEHOLDER_MARK = /^[$<{[(%*.…:]|^\W*$|^(.)\1*$|x{4}|\*{3}|\.{3}/i;
const PLACEHOLDER_WORD = /^(?:(?:your|my|the|an?|some|db|user)[-_]?)?(?:pass(?:word|wd)?|pwd?|secret|token|key|api[-_]?key|value|redacted|placeholder|example|hidden|masked|null|none|nil|true|false|undefined|string|required|optional)(?:[-_]?here)?$|^your[-_]/i;
const SETTING_NAME = /^[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+$/;
const CODE_REFERENCE = /^[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)+$|^[A-Za-z_][\w.]*[([]|^(?:https?|arn|vault):/;
const NAME_OF_SECRET = /^(?:access|refresh|id|auth|api|reset|session|csrf)[-_]?token$|^x-[a-z-]+$/i;
const STORE_PATH = /^[a-z\d._-]*(?:\/[a-z\d._-]+){2,}$/;
const ALGORITHM = /^(?:[a-z]+[-_])*(?:argon2|pbkdf2|oauth2?|sha-?\d|aes-?\d|rsa-?\d|[ehpr]s\d{3}|ed25519|base64|x\.?509|uuid)/i;
const QUANTITY = /^v?\d+(?:-\d+)?-?[a-z]+(?:-[a-z]+)*$/i;
const isPlaceholder = (value) => PLACEHOLDER_MARK.test(value) || PLACEHOLDER_WORD.test(value) || SETTING_NAME.test(value);
const isLiteral = (value) => !isPlaceholder(value) && ![CODE_REFERENCE, NAME_OF_SECRET, STORE_PATH].some((name) => name.test(value));
const isRandomLooking = (value) => isLiteral(value) &&
    /[a-z]/i.test(value) &&
    /\d/.test(value) &&
    !ALGORITHM.test(value) &&
    !QUANTITY.test(value) &&
    !/^[\w.-]*(?:\/[\w.-]+)+\.[a-z]{1,5}(?::[\d-]+)?$/.test(value);
const isFilledIn = (value) => !/x{8}|X{8}/.test(value);
const isMixed = (value) => isFilledIn(value) && /\d/.test(value) && /[A-Z]/.test(value);
const PASSWORD = '(?:pass(?:word|wd|phrase)|pwd|(?:db|smtp|admin|user)_pass)';
const SECRET = `(?:${PASSWORD}|secret|token|(?:api|access|secret|private|account|signing|encryption)[-_ ]?key)`;
const NOT_A_NAME = '(?! (?:header|cookie|field|column|claim|(?:query )?param|(?:environment )?variable))';
const BARE = (least) => `([^\\s"'\`,;&]{${least - 1},2048}[^\\s"'\`,;&.)])`;
const assignment = (source, isSecret) => ({
    name: 'a secret in an assignment',
    pattern: new RegExp(source, 'gi'),
    isSecret,
});
const token = (name, pattern, isSecret = isFilledIn) => ({ name, pattern, isSecret });
const SHAPES = [
    { name: 'a private key', pattern: /-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----[\s\S]*/g },
    token('a private key', /(AGE-SECRET-KEY-1[A-Z0-9]{58})/g),
    token('a GitHub token', /(gh[pousr]_[A-Za-z0-9]{30,255}|github_pat_\w{22,255})/g),
    token('a GitLab token', /(gl(?:pat|ptt|rt|dt)-[\w-]{20,255})/g),
    token('an AWS access key', /(?<![A-Za-z0-9])((?:AKIA|ASIA)[A-Z0-9]{16})(?![A-Za-z0-9])/g),
    token('a Slack token', /(x(?:ox[abeprs]|app)-\d[A-Za-z0-9-]{9,255})/g),
    token('a Slack webhook', /(hooks\.slack\.com\/services\/T\w{5,20}\/B\w{5,20}\/\w{16,64})/g),
    token('a Stripe key', /(?<![A-Za-z0-9])((?:[sr]k_(?:live|test)|whsec)_[A-Za-z0-9]{16,255})/g),
    token('a model provider key', /(?<![A-Za-z0-9])((?:sk-|gsk_|xai-|pplx-)[\w-]{20,255})/g, (value) => {
        return isMixed(value) || /-[a-f0-9]{32}/.test(value);
    }),
    token('a Google key', /(AIza[\w-]{35}|GOCSPX-[\w-]{24,64}|ya29\.[\w-]{30,512})/g),
    token('a package registry token', /(npm_[A-Za-z0-9]{36}|pypi-Ag[\w-]{40,512}|dckr_pat_[\w-]{24,64})/g),
    token('a Hugging Face token', /(?<![A-Za-z0-9])(hf_[A-Za-z0-9]{34,64})/g),
    token('a SendGrid key', /(SG\.[\w-]{20,24}\.[\w-]{39,50})/g),
    token('a provider token', /(shp(?:at|ss|ca|pa)_[a-f0-9]{32}|do[opr]_v1_[a-f0-9]{64}|hvs\.[\w-]{24,255})/g),
    token('a provider token', /((?:lin_api_|ntn_|sbp_|glsa_|sntry[su]_|ATATT3|dp\.pt\.)[\w=-]{36,255})/g),
    token('a provider token', /(sq0(?:atp|csp)-[\w-]{22,43}|PMAK-[a-f0-9]{24}-[a-f0-9]{34}|NRAK-[A-Z0-9]{27})/g),
    token('a provider token', /(?<![A-Za-z0-9])((?:dapi|SK)[a-f0-9]{32})(?![A-Za-z0-9])/g),
    { name: 'a JSON Web Token', pattern: /(?<![\w-])eyJ[\w-]{7,4096}\.[\w-]{8,16384}\.[\w-]{0,2048}/g },
    token('an authorization header', /(?:[Bb]earer|Basic) ([\w+/.~-]{16,2048}={0,2})/g, (value) => {
        return (isMixed(value) || /^[a-f0-9]{32,}$/.test(value)) && isRandomLooking(value);
    }),
    {
        name: 'a password in a URL',
        pattern: /:\/\/[^\s:/@]{0,256}:([^\s/]{1,256})@/g,
        isSecret: (value) => !isPlaceholder(value),
    },
    assignment(`${SECRET}["']?[ \\t]{0,8}(?::=|=>|[=:])[ \\t]{0,8}["'\`]([^\\s"'\`]{4,2048})["'\`]${NOT_A_NAME}`, isLiteral),
    assignment(`${PASSWORD}[ \\t]{0,8}=[ \\t]{0,8}["']([^\\n"']{4,256})["']`, isLiteral),
    assignment(`${PASSWORD} = ${BARE(6)}(?=;|\\r?\\n|$)`, isLiteral),
    assignment(`(?<![:\\w])${PASSWORD}:(?!:)${BARE(6)}`, isRandomLooking),
    assignment(`${PASSWORD}=(?!=)${BARE(4)}`, isLiteral),
    assignment(`${SECRET}=(?!=)${BARE(8)}`, isLiteral),
    assignment(`${SECRET}["']?(?:[ \\t]{0,8}=[ \\t]{0,8}|[ \\t]{0,8}:[ \\t]{1,8})${BARE(6)}`, isRandomLooking),
];
const isSuspect = (text) => (SIGN.test(text) || hasLongWord(text)) && HINT.test(text);
const SIGN = /[=:]|-----/;
const HINT = /[_-]|A[KS]IA|AIza|ATATT|SK[a-f\d]|dapi|hooks\.slack|(?:ya29|SG|hvs|dp)\.|eyJ|bearer |basic |:\/\/|pass|pwd|secret|token|key/i;
const LONG_WORD = 15;
const IN_WORD = Uint8Array.from({ length: 128 }, (_, code) => Number(/[\w+~-]/.test(String.fromCharCode(code))));
function hasLongWord(text) {
    for (let start = 0; start + LONG_WORD <= text.length;) {
        let at = start + LONG_WORD - 1;
        while (at >= start && IN_WORD[text.charCodeAt(at)] === 1)
            at--;
        if (at < start)
            return true;
        start = at + 1;
    }
    return false;
}
function* secretsIn(text, shape) {
    for (const match of text.matchAll(shape.pattern)) {
        const value = match[1] ?? match[0];
        if (shape.isSecret?.(value) === false)
            continue;
        const start = match.index + match[0].lastIndexOf(value);
        yield [start, start + value.length];
    }
}
function findCredential(text) {
    if (!isSuspect(text))
        return null;
    return SHAPES.find((shape) => text.search(shape.pattern) !== -1 && !secretsIn(text, shape).next().done)?.name ?? null;
}
function redact(text) {
    if (findCredential(text) === null)
        return text;
    const secrets = SHAPES.flatMap((shape) => [...secretsIn(text, shape)]).sort((a, b) => a[0] - b[0]);
    let redacted = '';
    let done = 0;
    for (const [start, end] of secrets) {
        if (start >= done)
            redacted += `${text.slice(done, start)}[redacted]`;
        done = Math.max(done, end);
    }
    return redacted + text.slice(done);
}


/***/ }),

/***/ 32682:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hk: function() { return /* binding */ safeText; },
/* harmony export */   KE: function() { return /* binding */ listed; },
/* harmony export */   Oy: function() { return /* binding */ sharedStart; },
/* harmony export */   X: function() { return /* binding */ byCodeUnit; },
/* harmony export */   hD: function() { return /* binding */ quote; },
/* harmony export */   hS: function() { return /* binding */ counted; },
/* harmony export */   r7: function() { return /* binding */ shellWord; },
/* harmony export */   zD: function() { return /* binding */ grouped; }
/* harmony export */ });
/* harmony import */ var _credentials_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38242);

const REDACTION_MARGIN = 24_000;
function safeText(text, limit) {
    const seen = text.slice(0, limit + REDACTION_MARGIN);
    const redacted = (0,_credentials_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E)(seen).toWellFormed();
    if (redacted.length <= limit && text.length <= limit + REDACTION_MARGIN)
        return redacted;
    return `${redacted.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
function quote(text, limit = 120) {
    return `"${safeText(text, limit).replace(/\s*[\r\n]\s*/g, ' ')}"`;
}
function counted(count, one, many = `${one}s`) {
    return `${grouped(count)} ${count === 1 ? one : many}`;
}
function grouped(count) {
    return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}
function listed(items, conjunction = 'and', most = 12) {
    const shown = items.length > most ? [...items.slice(0, most), `${grouped(items.length - most)} more`] : items;
    return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} ${conjunction} ${shown.at(-1)}`;
}
function shellWord(word) {
    return /^[\w./:@=+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
function byCodeUnit(a, b) {
    return a < b ? -1 : Number(a > b);
}
function sharedStart(a, b) {
    let shared = 0;
    while (shared < a.length && a[shared] === b[shared])
        shared++;
    return shared;
}


/***/ }),

/***/ 47446:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Suggester: function() { return /* binding */ Suggester; }
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32682);


const COMPARISONS_PER_DOCUMENT = 200_000;
const LONGEST_WORD = 200;
class Suggester {
    comparisonsLeft = COMPARISONS_PER_DOCUMENT;
    nearest(word, candidates) {
        if (word.length > LONGEST_WORD)
            return null;
        const wanted = word.toLowerCase();
        let best = null;
        let allowed = Math.min(Math.floor((word.length + 1) / 3), 3);
        for (const candidate of candidates) {
            if (this.comparisonsLeft-- <= 0)
                return null;
            if (candidate === word || Math.abs(candidate.length - word.length) > allowed)
                continue;
            const edits = editsBetween(wanted, candidate.toLowerCase());
            if (edits > allowed)
                continue;
            best = candidate;
            allowed = edits - 1;
            if (allowed < 0)
                break;
        }
        return best;
    }
    didYouMean(word, candidates) {
        const nearest = this.nearest(word, candidates);
        return nearest === null ? '' : ` Did you mean ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(nearest)}?`;
    }
}
function editsBetween(a, b) {
    const edits = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(a, b);
    if (edits !== 2 || a.length !== b.length)
        return edits;
    let at = 0;
    while (a[at] === b[at])
        at++;
    return a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2) ? 1 : 2;
}


/***/ }),

/***/ 21916:
/***/ (function(__unused_webpack_module, exports) {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = __webpack_unused_export__ = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
__webpack_unused_export__ = closest;


/***/ })

};
;