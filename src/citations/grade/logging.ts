// Statements that only log or print.
import { type SyntaxNode, textOf, types } from '../../syntax/node.js';
import { argumentsOf, calleeOf, calleeText, isStatement } from './shapes.js';
import { findAll, type Source } from './source.js';

/** The start of a statement says enough. */
const MAX_READ = 400;
const LOGGER = /^[_$@#]*(?:log|logs|logging|level|console|[sgk]log|spdlog|logrus|zap|timber|\w*logger|\w+_log)$/i;
/** `errorLog`, and not `catalog`. */
const NAMED_LOG = /[a-z]Log$/;
const LEVEL =
  /^(?:log_?)?(?:trace|debug|info(?:rmation)?|notice|warn(?:ing)?|error|exception|critical|severe|fine|verbose|print\w*|log|msg|send|[dviwe])(?:f|ln|w|s|Context)?$/i;
/** An audit log is a record that code keeps, and its other words stop the program. */
const MORE_THAN_LOGGING = /fatal|panic|exit|audit|abort/i;
/** `print(a, file=out)`. */
const WRITES_ELSEWHERE = /\bfile=(?!sys\.std)/;
const FORMATTER = /(?:\.Sprint(?:f|ln)?|["']\.format|[sS]tring\.[fF]ormat|^sprintf|^nameof|^(?:zap|slog)\.[A-Z]\w+)$/;
const EFFECT = /assignment|^(?:update_expression|named_expression|await|yield|command_substitution|postfix_unary)/;
const isWrapper = types('expression_statement');

/** `log.With(a).Info` is `log`, `With` and `Info`. */
function isLoggerCall(source: Source, call: SyntaxNode): boolean {
  if (!source.roles.calls(call)) return false;
  const chain = chainOf(source, call).map((link) => calleeText(link));
  const names = [
    chain.at(-1) ?? '',
    ...chain
      .slice(0, -1)
      .reverse()
      .map((text) => /\w*$/.exec(text)?.[0] ?? ''),
  ];
  const segments = names.join('.').split(/\??\.|->|::/);
  if (segments.some((segment) => MORE_THAN_LOGGING.test(segment))) return false;
  const level = segments.pop() ?? '';
  if (segments.length === 0) return /^log(?:_?(?:debug|info|warn(?:ing)?|error)|f)?$/i.test(level);
  return LEVEL.test(level) && segments.some((segment) => LOGGER.test(segment) || NAMED_LOG.test(segment));
}

/** The call and those that it is chained to, from the last to the first. */
function chainOf(source: Source, call: SyntaxNode): SyntaxNode[] {
  const chain = [call];
  for (let node = call.children[0]; node; node = node.children[0]) if (source.roles.calls(node)) chain.push(node);
  return chain;
}

function callOf(statement: SyntaxNode): SyntaxNode {
  const [first = statement, second] = statement.children;
  const isToStderr =
    statement.type === 'redirected_statement' && second && !second.next && /^1?>&2$/.test(textOf(second));
  return isWrapper(statement) || isToStderr ? first : statement;
}

function prints({ roles }: Source, call: SyntaxNode): boolean {
  if (!roles.prints || roles.isResult(call) || !(roles.calls(call) || call.type === 'binary_expression')) return false;
  const text = call.source.slice(call.start, Math.min(call.end, call.start + MAX_READ));
  const compact = roles.hasBareCalls ? text : text.replace(/\s+/g, '');
  const isChained = roles.calls(call) && call.source.slice(call.start, calleeOf(call).end).includes('(');
  return roles.prints.test(compact) && !isChained && !WRITES_ELSEWHERE.test(textOf(call).replace(/\s+/g, ' '));
}

/** A body with no braces: `if (a) log(b)`, or `(error) => log(error)`. */
const isLoneBody = ({ field, previous }: SyntaxNode): boolean =>
  field === 'consequence' || previous?.type === '=>' || previous?.type === 'else';

/** Null for other code. For a statement that logs, what its arguments call or change. */
export function withoutLogging(source: Source, statement: SyntaxNode): SyntaxNode[] | null {
  if (statement.type === 'pass_statement') return [];
  if (!isStatement(source, statement) && !isLoneBody(statement)) return null;
  const call = callOf(statement);
  if (!isLoggerCall(source, call) && !prints(source, call)) return null;
  const { calls, withoutType } = source.roles;
  const isEffect = (node: SyntaxNode): boolean =>
    (calls(node) && !FORMATTER.test(calleeText(node)) && !withoutType(node)) ||
    (node.isNamed && EFFECT.test(node.type)) ||
    // In a macro's arguments the grammar sees only brackets.
    (node.type === 'identifier' && node.next?.type === 'token_tree');
  const parts = calls(call) ? chainOf(source, call).flatMap(argumentsOf) : [call];
  return parts
    .flatMap((part) => (isEffect(part) ? [part] : findAll(part, isEffect)))
    .flatMap((effect) => (effect.type === 'identifier' && effect.next ? [effect, effect.next] : [effect]))
    .sort((a, b) => a.start - b.start);
}
