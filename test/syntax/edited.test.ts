import { expect, test } from 'vitest';
import { parseEdited } from '../../src/syntax/edited.js';
import { parsed } from './support.js';

const five = (make) => [0, 1, 2, 3, 4].map(make).join('\n');
const FILES = {
  py: `"""Steps."""\n${five((n) => `# Step ${n}.\n@step\ndef f${n}(a):\n    if a:\n        return '${n}'\n`)}`,
  js: five((n) => `/** Step ${n}. */\nconst f${n} = (a) => { if (a) return '${n}'; }\ng(${n})`),
  rs: five((n) => `#[inline]\nfn f${n}(a: bool) -> u8 {\n    if a { ${n} } else { 9 }\n}\n`),
  rb: five((n) => `def f${n}(a)\n  ${n} if a\nend\n`),
};

const contentOf = ({ language, words, byName, ...content }) => content;

test.each([
  ['a value', 'py', "'2'", "'twenty'"],
  ['the first statement', 'py', '"""Steps."""', 'import os'],
  ['the last statement', 'py', "'4'", "'4'\n\nx = 1"],
  ['a deleted last statement', 'py', /@step\ndef f4[^$]*/, ''],
  ['a new definition', 'py', '# Step 2.', 'class A:\n    def b(self): pass'],
  ['a line that joins the function above', 'py', '# Step 2.', '    more()'],
  ['a string that is left open', 'py', '# Step 2.', '"""'],
  ['a string around a definition', 'py', /@step\ndef f2[^#]*/, '"""\n$&"""\n'],
  ['a comment that ends further down', 'js', 'g(1)', '/*'],
  ['a line that continues the statement above', 'js', 'g(2)', '(2)'],
  ['an attribute for the next definition', 'rs', /fn f2[^#]*/, '#[test]\n'],
  ['the end of the program', 'rb', 'def f2', '__END__\ndef f2'],
])('a version with %s is as if it were parsed whole', async (_name, ending, from, to) => {
  const [old, now] = [FILES[ending], FILES[ending].replace(from, to)];
  expect(now).not.toBe(old);
  expect(contentOf(await parseEdited(now, await parsed(ending, old)))).toEqual(contentOf(await parsed(ending, now)));
});
