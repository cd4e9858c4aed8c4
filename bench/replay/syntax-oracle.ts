// Lists the functions and simple statements of files with Python's `ast` or the TypeScript compiler.
// It imports nothing from src/. A unit is { kind, owner, nesting, start, end, startsLine, code, words }.
// `code` is a hash of its tree, and `depth` counts the functions around it where some may have no name.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

const PYTHON_ORACLE = fileURLToPath(new URL('python-oracle.py', import.meta.url));

export const hasOracle = (path) => /\.(?:py|[cm]?[jt]sx?)$/.test(path);

/** For each { path, text }, its units; null when it does not parse. */
export function unitsOf(files) {
  const python = files.filter(({ path }) => path.endsWith('.py'));
  const input = JSON.stringify(python.map(({ text }) => text));
  const parsed =
    python.length > 0 && JSON.parse(execFileSync('python3', [PYTHON_ORACLE], { input, maxBuffer: 2 ** 30 }));
  const byFile = new Map(python.map((file, index) => [file, parsed[index]]));
  return files.map((file) => (byFile.has(file) ? byFile.get(file) : typescriptUnits(file)));
}

const isParenthesized = (node) => ts.isParenthesizedExpression(node) || ts.isParenthesizedTypeNode(node);

function dump(node) {
  if (isParenthesized(node)) return dump(node.expression ?? node.type);
  if (ts.isEmptyStatement(node) && ts.isBlock(node.parent)) return '';
  if (ts.isJsxText(node)) return node.text.trim().split(/\s+/).join(' ');
  if (ts.isPropertyAssignment(node.parent) && node.parent.name === node && node.text) return node.text;
  const parts = [
    node.kind,
    // Another spelling of a number is an edit.
    ts.isNumericLiteral(node) ? node.getText() : node.text,
    node.operator,
    node.token,
    node.isTypeOnly,
    node.flags & ts.NodeFlags.BlockScoped,
  ];
  if (ts.isForStatement(node)) parts.push(!node.initializer, !node.condition);
  ts.forEachChild(node, (child) => void parts.push(dump(child)));
  return `(${parts.filter((part) => part !== '')})`;
}

const WRAPPERS = [
  ts.isParenthesizedExpression,
  ts.isAssertionExpression,
  ts.isSatisfiesExpression,
  ts.isNonNullExpression,
];

const logs = (node) =>
  ts.isExpressionStatement(node) &&
  ts.isCallExpression(node.expression) &&
  /^(?:console|log|logger)\.\w+$/.test(node.expression.expression.getText());

const callsIn = (node) => (ts.isCallExpression(node) ? [node] : node.getChildren().flatMap(callsIn));

/** Its tree without types and logging. The type of a class's field stays, as does a type's own declaration. */
function wordsOf(node) {
  if (WRAPPERS.some((is) => is(node))) return wordsOf(node.expression);
  if (logs(node)) return node.expression.arguments.flatMap(callsIn).flatMap(wordsOf);
  if (
    [ts.isPropertyDeclaration, ts.isTypeAliasDeclaration, ts.isInterfaceDeclaration].some((is) => is(node.parent)) &&
    !ts.isExpression(node)
  )
    return [dump(node)];
  const isMark = ts.isParameter(node.parent) && node === node.parent.questionToken;
  const isType = ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node);
  if (isMark || isType || ts.isTypeParameterDeclaration(node)) return [];
  if (ts.isShorthandPropertyAssignment(node)) return ['key', `"${node.name.text}`, `$${node.name.text}`];
  if (ts.isPropertyAssignment(node) && node.name.text)
    return ['key', `"${node.name.text}`, ...wordsOf(node.initializer)];
  if (ts.isMemberName(node)) {
    const prefix = node.parent.name !== node ? '$' : ts.isPropertyAccessExpression(node.parent) ? '$.' : '=';
    return [prefix + node.text];
  }
  const words = [[node.kind, node.text, node.operator, node.flags & ts.NodeFlags.BlockScoped].join()];
  ts.forEachChild(node, (child) => void words.push(...wordsOf(child)));
  return [...words, ')'];
}

/** The name of a function, or of what a statement assigns one to. */
function functionName(node) {
  if (ts.isFunctionDeclaration(node) || ts.isMethodDeclaration(node)) return node.body && node.name?.getText();
  const [declaration, second] = ts.isVariableStatement(node) ? node.declarationList.declarations : [];
  const assignment = ts.isExpressionStatement(node) && ts.isBinaryExpression(node.expression) ? node.expression : {};
  const value = second ? undefined : (declaration?.initializer ?? assignment.right);
  return value && ts.isFunctionLike(value) ? (declaration?.name ?? assignment.left).getText() : undefined;
}

const SIMPLE = [ts.isExpressionStatement, ts.isVariableStatement, ts.isReturnStatement, ts.isThrowStatement];
const BLOCKS = [
  ts.isIfStatement,
  ts.isTryStatement,
  ts.isCaseOrDefaultClause,
  (node) => ts.isIterationStatement(node, false),
];

function typescriptUnits({ path, text }) {
  const file = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
  if (file.parseDiagnostics.length > 0) return null;
  const lineOf = (offset) => file.getLineAndCharacterOfPosition(offset).line + 1;
  const units = [];
  let isValid = true;
  function visit(node, outer, nesting, depth) {
    // The compiler finds this error only when it checks types.
    isValid &&= !(ts.isVariableDeclarationList(node) && node.declarations.hasTrailingComma);
    const name = functionName(node);
    // A callback goes by the text that its call starts with, as a route or a test does.
    const title = ts.isFunctionLike(node) ? node.parent.arguments?.[0]?.text : undefined;
    const own = name ?? title ?? (ts.isClassDeclaration(node) ? node.name?.text : undefined);
    const owner = own ? [...outer, own] : outer;
    if (name || SIMPLE.some((is) => is(node))) {
      const code = createHash('sha256').update(dump(node)).digest('hex');
      const [start, end] = [lineOf(node.getStart()), lineOf(node.end)];
      const startsLine = text.slice(file.getLineStarts()[start - 1], node.getStart()).trim() === '';
      units.push({
        depth,
        startsLine,
        kind: name ? 'function' : 'statement',
        owner: owner.join('.'),
        nesting: nesting.join(' '),
        start,
        end,
        code,
        words: wordsOf(node),
      });
    }
    ts.forEachChild(node, (child) => {
      const isLater = [node.elseStatement, node.catchClause, node.finallyBlock].indexOf(child);
      const blocks = BLOCKS.some((is) => is(node)) ? [...nesting, `${node.kind}.${isLater}`] : nesting;
      const isFunction = ts.isFunctionLike(node);
      visit(child, owner, isFunction ? [] : blocks, depth + Number(isFunction));
    });
  }
  visit(file, [], [], 0);
  return isValid ? units : null;
}
