// Parentheses that a language's precedence needs are never layout, whatever precedence its grammar has.
import { expect, test } from 'vitest';
import { fateInFile } from './support.js';

const between = (operators) => operators.split(' ').map((operator) => `@ ${operator} @`);
const rightToLeft = (...forms) => Object.assign(forms, { isRightToLeft: true });
const arithmetic = ['* / %', '+ -', '<< >>'].map(between);
const logic = ['&', '^', '|', '&&', '||'].map(between);

// Each language has a file for an expression, and its operators from the tightest. `@` is an operand.
const LANGUAGES = {
  cs: [
    'class K { async void F() { z = @; } }',
    ['@.m', '@(q)', '@[q]', '@?.m', '@?[q]', '@++', '@!', '@->m'],
    ['-@', '!@', '++@', '^@', '(T)@', 'await @', '&@', '*@'],
    ['@..@'],
    ['@ switch { _ => 1 }', '@ with { M = 1 }'],
    ...arithmetic,
    ['@ < @', '@ is T', '@ as T', '@ is not null', '@ is > 1'],
    ['@ == @'],
    ...logic,
    rightToLeft('@ ?? @'),
    rightToLeft('@ ? q : @'),
    rightToLeft('@ = @', '@ ??= @', 'y => @', 'throw @'),
  ],
  java: [
    'class K { void f() { z = @; } }',
    ['@.m', '@.m(q)', '@[q]', '@::m'],
    ['@++'],
    ['-@', '!@', '++@', '(T) @', '(int) @'],
    ...arithmetic,
    ['@ < @', '@ instanceof T', '@ instanceof T t'],
    ['@ == @'],
    ...logic,
    rightToLeft('@ ? q : @'),
    rightToLeft('@ = @', 'y -> @'),
  ],
  cpp: [
    'void f() { z = @; }',
    ['@.m', '@->m', '@(q)', '@[q]', '@++'],
    ['-@', '!@', '++@', '(int) @', '*@', '&@', 'sizeof @', 'co_await @', 'delete @'],
    between('.* ->*'),
    ...arithmetic,
    ...['<=>', '<=', '== not_eq'].map(between),
    ...logic,
    rightToLeft('@ ? q : @', '@ = @'),
  ],
  rs: [
    'fn f() { z = @; }',
    ['@.m', '@.m(q)', '@(q)', '@[q]', '@?', '@.await'],
    ['-@', '!@', '*@', '&mut @'],
    ['@ as T'],
    ...arithmetic,
    ...['&', '^', '|', '== >=', '&&', '||', '.. ..='].map(between),
    rightToLeft('@ = @'),
    ['|y| @'],
  ],
  go: [
    'package a\nfunc f() { z = @ }',
    ['@.m', '@(q)', '@[q]', '@.(T)'],
    ['-@', '!@', '*@', '&@', '<-@'],
    ...['* << & &^', '+ | ^', '== <', '&&', '||'].map(between),
  ],
  php: [
    '<?php $z = @;',
    ['@->m', '@?->m', '@($q)', '@[$q]', '@::M'],
    ['clone @'],
    rightToLeft('@ ** @'),
    ['-@', '(int) @'],
    ['@ instanceof T'],
    ['!@'],
    ...arithmetic,
    ...['.', '<', '=== <=>'].map(between),
    ...logic,
    rightToLeft('@ ?? @'),
    ['@ ? $q : @', '@ ?: @'],
    rightToLeft('$y = @', '$y ??= @'),
    ['print @'],
    ...['and', 'xor', 'or'].map(between),
    ['include @', 'throw @', 'fn() => @'],
  ],
  rb: [
    'z = @',
    ['@.m', '@.m(q)', '@[q]', '@&.m', '@::M'],
    ['!@'],
    rightToLeft('@ ** @'),
    ['-@'],
    ...arithmetic,
    ...['&', '| ^', '< >='].map(between),
    rightToLeft('@ == @', '@ =~ @'),
    ...['&&', '||', '..'].map(between),
    rightToLeft('@ ? q : @'),
    ['@ rescue @'],
    rightToLeft('y = @'),
    ['defined? @'],
    ['@ in T'],
    ['not @'],
    ...['and or', 'if while'].map(between),
  ],
  ts: [
    'async function* f() { z = @; }',
    ['@.m', '@(q)', '@[q]', '@?.m', '@!', '@<T>(q)', '@`t`'],
    ['@++'],
    ['-@', '!@', 'typeof @', 'await @', '<T>@'],
    rightToLeft('@ ** @'),
    ...arithmetic,
    [...between('<= in instanceof'), '@ as T', '@ satisfies T'],
    ['@ == @'],
    ...logic,
    ['@ ?? @'],
    rightToLeft('@ ? q : @', 'y = @', 'y => @', 'yield @'),
    ['@ , @'],
  ],
  kt: [
    'fun f() {\n  z = @\n}',
    ['@.m', '@?.m', '@(q)', '@[q]', '@!!', '@++', '@::m', '@ { q }'],
    ['-@', '!@', '++@'],
    ['@ as T', '@ as? T'],
    ...['* / %', '+ -', '.. ..<', 'to', '?:'].map(between),
    [...between('in !in'), '@ is T'],
    ...['<= >', '== ===', '&&', '||'].map(between),
    ['if (q) q else @', 'return @', 'throw @'],
  ],
  py: [
    'async def f():\n    z = [@]',
    ['@.m', '@(q)', '@[q]'],
    ['await @'],
    rightToLeft('@ ** @'),
    ['-@'],
    ...arithmetic,
    ...['&', '^', '|', '< == in is'].map(between),
    ['not @'],
    ...['and', 'or'].map(between),
    rightToLeft('@ if q else @'),
    ['lambda: @'],
    ['y := @'],
  ],
};

const fill = (form, ...operands) => form.replace(/@/g, () => operands.shift());

/** Each operator with a looser one as an operand, with parentheses and without. */
function* pairsOf(levels, [a, b, c]) {
  for (const [index, level] of levels.entries()) {
    const looser = levels.slice(index + 1).flat();
    const [atLeft, atRight] = level.isRightToLeft ? [level, []] : [[], index > 0 ? level : []];
    for (const outer of level) {
      const both = (form, place) => [`(${fill(form, a, b)})`, fill(form, a, b)].map(place);
      for (const inner of [...looser, ...atLeft]) {
        if (outer.startsWith('@') && inner.endsWith('@')) yield both(inner, (operand) => fill(outer, operand, c));
      }
      for (const inner of [...looser, ...atRight]) {
        const place = (operand) => (outer.startsWith('@') ? fill(outer, c, operand) : fill(outer, operand));
        if (outer.endsWith('@') && inner.startsWith('@')) yield both(inner, place);
      }
    }
  }
}

const withoutTypes = (forms) =>
  Object.assign(
    forms.filter((form) => !/T|@!/.test(form)),
    { isRightToLeft: forms.isRightToLeft },
  );
LANGUAGES.js = [LANGUAGES.ts[0], ...LANGUAGES.ts.slice(1).map(withoutTypes)];

test.each(Object.entries(LANGUAGES))(
  '%s: removing needed parentheses is an edit',
  async (ending, [file, ...levels]) => {
    const pairs = [...pairsOf(levels, ending === 'php' ? ['$a', '$b', '$c'] : ['a', 'b', 'c'])];
    const missed = [];
    for (const pair of pairs) {
      const { state } = await fateInFile(`a.${ending}`, ...pair.map((expression) => `${fill(file, expression)}\n`));
      if (state !== 'stale') missed.push(pair[0]);
    }
    expect(pairs.length).toBeGreaterThan(100);
    expect(missed).toEqual([]);
  },
);
