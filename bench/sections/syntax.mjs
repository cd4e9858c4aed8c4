// What parsing costs, and that a run with no edited citation does not pay it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folder, sideBySide, time } from '../measure.mjs';
import { againstEmpty, checking, print } from '../rows.mjs';
import { bundled } from '../scenarios/anchors.mjs';
import { everyday } from '../scenarios/packages.mjs';

const PACKAGE = '.evidence/system.json';
const LINES_PER_FUNCTION = 10;
const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));

const code = (file, lines) =>
  times(
    lines / LINES_PER_FUNCTION,
    (n) => `def step_${file}_${n}(user, order, limit=${n}):
    '''Runs one step of an order.'''
    if not user.may('step-${n}', order.shop):
        raise Forbidden('not allowed', user.name, ${file})
    rows = [row for row in order.rows if row.price > limit]
    for row in rows:
        ledger.add(row.key, row.price * (1 + order.tax), note='step ${n}')
    return {'rows': len(rows), 'next': ${n + 1}}


`,
  ).join('');

/** Half as many tokens to a line. */
const plainCode = (file, lines) =>
  times(
    lines / 5,
    (n) => `def step_${file}_${n}(user, order):
    order.touch()
    if not user.staff:
        raise Forbidden('step ${n}')

`,
  ).join('');

/** Each file's first guard is cited. `change` gives the files of the head. */
function citing(count, lines, change, textOf = code) {
  const files = times(count, (n) => [`src/area${n}/steps.py`, textOf(n, lines)]);
  const evidence = files.map(([path], n) => ({ key: `e${n}`, path, start_line: 3, end_line: 4, summary: 'A guard.' }));
  const { base } = everyday();
  return checking({
    base: { ...base, ...Object.fromEntries(files), [PACKAGE]: { ...base[PACKAGE], evidence } },
    head: Object.fromEntries(change(files)),
  });
}

function loadsParser(subject) {
  const dir = folder({
    'probe.cjs': `const fs = require('fs');
      const [read, files] = [fs.readFileSync, []];
      fs.readFileSync = (file, ...rest) => files.push(file) && read(file, ...rest);
      process.on('exit', () => fs.writeFileSync(__dirname + '/loaded', files.join()));`,
  });
  time({ ...subject, args: ['--require', join(dir, 'probe.cjs'), ...subject.args] });
  return readFileSync(join(dir, 'loaded'), 'utf8').includes('tree-sitter');
}

export const sections = {
  syntax() {
    const edit = ([[path, text]]) => [[path, text.replace('not user', 'user')]];
    const edited = citing(20, 100, edit);
    againstEmpty('one cited file of 100 lines edited', edited, 21, { most: 9 });
    againstEmpty('the same, of 500 lines', citing(20, 500, edit), 21, { most: 13 });

    const editEach = (files) => files.flatMap((file) => edit([file]));
    againstEmpty('40 cited files of 500 lines edited', citing(40, 500, editEach, plainCode), 5, { most: 35 });
    againstEmpty('the same, of dense code', citing(40, 500, editEach), 5, { most: 60 });

    const minified = sideBySide(checking(bundled(''), 1), checking(bundled('\n'), 1), 3);
    print('1,000 findings on one edited line', minified, 'the time on a line each', { most: 2 });

    const untouched = citing(20, 500, () => [['src/other.py', code(0, 500)]]);
    const holds = loadsParser(edited) && !loadsParser(untouched);
    if (!holds) process.exitCode = 1;
    console.log(`${holds ? 'ok  ' : 'OVER'} the parser loads only when a cited file changed`);

    const reformat = (files) => files.map(([path, text]) => [path, text.replaceAll("'", '"')]);
    againstEmpty('300 files of 500 lines reformatted', citing(300, 500, reformat), 1, { most: 600, memory: 500 });
  },
};
