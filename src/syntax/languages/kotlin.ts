import { type Declared, declaredBy, isParenthesized, type Language, named } from '../language.js';
import { adopt, childIn, childOfType, leafOf, type SyntaxNode, setChildren, textOf, types } from '../node.js';

const bodies = types('source_file block class_body enum_class_body lambda_literal');
const declaration = named('class_declaration object_declaration companion_object function_declaration');
const isLoop = types('for_statement while_statement');
const followsTrailingComma = types(') ] } > -> ;');
const startsStatement = types('+ - * [ :: .. ..< < in is');
/** The grammar reads `!a.b` as `(!a).b`, and `(a.b)()` calls a property where `a.b()` calls a method. */
const needsParentheses = types('navigation_expression index_expression call_expression unary_expression');

/** The grammar ends a loop at a line break before its body. */
function joinLoopBodies(body: SyntaxNode): void {
  const children: SyntaxNode[] = [];
  for (const child of body.children.toReversed()) {
    const next = children.at(-1);
    const lacksBody = isLoop(child) && child.children.at(-1)?.type === ')' && next?.isNamed;
    if (lacksBody && !child.source.slice(child.end, next.start).includes(';')) {
      adopt(child, children.pop() as SyntaxNode);
      child.end = next.end;
    }
    children.push(child);
  }
  setChildren(body, children.reverse());
}

const isMisreadPart = types('annotated_expression infix_expression call_expression annotated_lambda');
const partsOf = (node: SyntaxNode): SyntaxNode[] => (isMisreadPart(node) ? node.children.flatMap(partsOf) : [node]);
const isKeyword = (node: SyntaxNode): boolean => /^(?:fun|class|interface|object)$/.test(textOf(node));

function around(
  type: string,
  children: SyntaxNode[],
  node = leafOf(children[0] as SyntaxNode, type, { start: 0, end: 0 }),
): SyntaxNode {
  setChildren(node, children);
  return Object.assign(node, { type, start: children[0]?.start, end: children.at(-1)?.end });
}

/** At the top of a file, the grammar may read `@A("b")`, or all of `@A @B class C {}`, as an expression. */
function mendAnnotated(node: SyntaxNode): SyntaxNode[] {
  if (node.type !== 'annotated_expression') return [node];
  const parts = partsOf(node);
  const annotations = parts.filter((part) => part.type === 'annotation');
  const [last, rest] = [annotations.at(-1) as SyntaxNode, parts.slice(annotations.length)];
  const values = rest[0]?.start === last.end ? rest.splice(0, 1) : [];
  const keyword = rest.find(isKeyword);
  const name = keyword && rest[rest.indexOf(keyword) + 1];
  const { next } = node;
  const owner = rest.length === 0 && next?.type.endsWith('_declaration') ? next : name && node;
  if (!owner) return [node];
  around('annotation', [...last.children, ...values], last);
  if (keyword && name) {
    const isFunction = textOf(keyword) === 'fun';
    const body = rest.at(-1) as SyntaxNode;
    name.field = 'name';
    if (body.type === 'lambda_literal') body.type = isFunction ? 'block' : 'class_body';
    return [
      around(
        isFunction ? 'function_declaration' : 'class_declaration',
        [around('modifiers', annotations), ...rest],
        node,
      ),
    ];
  }
  const modifiers = around('modifiers', [...annotations, ...(childOfType(owner, 'modifiers')?.children ?? [])]);
  around(owner.type, [modifiers, ...owner.children.filter((child) => child.type !== 'modifiers')], owner);
  return [];
}

/** The grammar ends a class at a line break before `private constructor`. */
const BEFORE_CONSTRUCTOR = /(^[a-z ]{0,80}class \w+(?:<.{0,200}>)?)\n(?=[a-z ]{1,80}constructor\()/gm;

/** A line break before it starts a new statement, though the grammar reads on. */
const isCutByLineBreak = (node: SyntaxNode): boolean =>
  startsStatement(node) && !!node.previous?.isNamed && node.source.slice(node.previous.end, node.start).includes('\n');

function declared(node: SyntaxNode): Declared | null {
  const identifier = () => childOfType(node, 'identifier');
  switch (node.type) {
    case 'property_declaration':
      return declaredBy(childOfType(childOfType(node, 'variable_declaration'), 'identifier'), 'variable');
    case 'class_parameter':
      return (childOfType(node, 'val') ?? childOfType(node, 'var')) ? declaredBy(identifier(), 'member') : null;
    case 'enum_entry':
      return declaredBy(identifier(), 'member');
    case 'type_alias':
      return declaredBy(identifier());
    case 'secondary_constructor':
      return declaredBy(childOfType(node, 'constructor'));
  }
  const name = node.type === 'function_declaration' ? childIn(node, 'name') : undefined;
  return name?.previous?.type === '.' ? { name, owner: name.previous.previous ?? undefined } : declaration(node);
}

export const kotlin: Language = {
  grammar: 'kotlin',
  prepare: (source) => source.replace(BEFORE_CONSTRUCTOR, '$1 '),
  hidesSemicolons: true,
  strings: types('string_literal multiline_string_literal character_literal'),
  interpolations: types('interpolation'),
  isOptional: (node) =>
    (node.type === ',' && followsTrailingComma(node.next)) ||
    (node.type === ';' && node.parent?.type === 'enum_class_body'),
  isGrouping: (node) => isParenthesized(node) && !needsParentheses(node.parent),
  normalise(node) {
    if (node.type === 'source_file') setChildren(node, node.children.flatMap(mendAnnotated));
    if (bodies(node)) joinLoopBodies(node);
    if (isCutByLineBreak(node)) node.spelling = `\n${textOf(node)}`;
  },
  bodies,
  blocks: types(`if_expression when_expression when_entry for_statement while_statement do_while_statement
    try_expression catch_block finally_block anonymous_initializer`),
  functions: types('function_declaration secondary_constructor anonymous_function lambda_literal getter setter'),
  declared,
  attributes: types('annotation'),
};
