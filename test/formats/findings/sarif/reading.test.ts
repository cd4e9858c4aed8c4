import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CitedFile } from '../../../../src/citations/cited-file.js';
import { headingOf } from '../../../../src/formats/findings/sarif/heading.js';
import { messageText } from '../../../../src/formats/findings/sarif/message.js';
import { matchPaths, uriOf } from '../../../../src/formats/findings/sarif/paths.js';
import { matchRegion } from '../../../../src/formats/findings/sarif/regions.js';
import { ruleOf, severityOf } from '../../../../src/formats/findings/sarif/rules.js';
import { documentText, isAboutSecrets, secretHider } from '../../../../src/formats/findings/sarif/secrets.js';
import { findCredential } from '../../../../src/text/credentials.js';

describe('paths', () => {
  const paths = new Set([
    'main.py',
    'app/main.py',
    'app/my view.py',
    'app/100%.py',
    'a/util.py',
    'b/util.py',
    'b/é.py',
  ]);
  const matched = (uris, folder = '') => {
    const matches = matchPaths(uris, { paths, root: '/home/me/app', folder });
    return uris.map((uri) => matches.get(uri).path ?? null);
  };

  test.each([
    ['main.py', 'main.py'],
    ['./app/my%20view.py', 'app/my view.py'],
    ['app\\my view.py', 'app/my view.py'],
    ['app/100%.py', 'app/100%.py'],
    ['b/%C3%A9.py', 'b/é.py'],
    ['b/e%CC%81.py', 'b/é.py'],
    ['/main.py', 'main.py'],
    ['file:///ci/work/app/main.py', 'app/main.py'],
    ['file:/ci/work/a/util.py', 'a/util.py'],
    ['file:///c%3A/build/a/util.py', 'a/util.py'],
    ['D:\\a\\repo\\b\\util.py', 'b/util.py'],
    ['file://server/share/b/util.py', 'b/util.py'],
    ['file:///home/me/app/main.py', 'main.py'],
    ['file:///usr/lib/python3/main.py', null],
    ['file:///usr/src/main.py', 'main.py'],
    ['my view.py', 'app/my view.py'],
    ['util.py', null],
    ['file:///ci/util.py', null],
    ['gone/main.py', null],
    ['../main.py', null],
    ['file:///home/me/app/build/main.py', null],
    ['file:///usr/lib/site-packages/flask/main.py', null],
    ['https://example.com/main.py', null],
  ])('%s is %s', (uri, path) => expect(matched([uri])).toEqual([path]));

  test.each([
    ['where the checkout was', ['/x/app/main.py', '/x/app/a/util.py'], '', ['main.py', 'a/util.py']],
    ['a file that is not ours', ['/x/out/main.py', '/x/a/util.py'], '', [null, 'a/util.py']],
    ['the folder that was scanned', ['util.py', 'é.py'], '', ['b/util.py', 'b/é.py']],
    ['a file that was deleted', ['a/util.py', 'my view.py'], '', ['a/util.py', null]],
    ['nothing, so the current folder decides', ['main.py', '../a/util.py'], 'app', ['app/main.py', 'a/util.py']],
  ])("a run's other paths show %s", (_, uris, folder, expected) => expect(matched(uris, folder)).toEqual(expected));

  test.each([
    [{ uri: 'x.py', uriBaseId: '%SRCROOT%' }, 'x.py'],
    [{ uri: 'x.py', uriBaseId: 'SRC' }, 'file:///repo/src/x.py'],
    [{ uri: 'x.py', uriBaseId: 'OPEN' }, 'lib/x.py'],
    [{ uri: 'file:///x.py', uriBaseId: 'SRC' }, 'file:///x.py'],
    [{ uri: 'x.py', uriBaseId: 'LOOP' }, 'x.py'],
    [{ index: 0 }, 'file:///repo/listed.py'],
    [{ index: 1 }, null],
  ])('%j has the URI %s', (location, uri) => {
    const originalUriBaseIds = {
      ROOT: { uri: 'file:///repo/' },
      SRC: { uri: 'src/', uriBaseId: 'ROOT' },
      OPEN: { uri: 'lib', uriBaseId: 'UNDEFINED' },
      LOOP: { uriBaseId: 'LOOP' },
    };
    const artifacts = [{ location: { uri: 'listed.py', uriBaseId: 'ROOT' } }];
    expect(uriOf(location, { originalUriBaseIds, artifacts })).toBe(uri);
  });
});

describe('regions', () => {
  const lines = [
    'total = a + b',
    'total = a',
    'if x:',
    '    stop()',
    'if y:',
    '    stop()',
    'run(',
    '  1)',
    '# limit = 3',
  ];
  const file = new CitedFile(lines.join('\r\n'));
  const quoting = (startLine, text, more = {}) => ({ startLine, snippet: { text }, ...more });

  test.each([
    ['no end', { startLine: 3 }, null, '3-3 numbers'],
    ['an end in column 1', { startLine: 3, endLine: 5, endColumn: 1 }, null, '3-4 numbers'],
    ['an empty region', { startLine: 3, endLine: 3, endColumn: 1 }, null, '3-3 numbers'],
    ['line 0', { startLine: 0 }, null, 'location'],
    ['no region', undefined, null, 'location'],
    ['a final newline', quoting(4, '    stop()\r\n'), null, '4-4 quoted'],
    ['a part of a line', quoting(1, 'a + b', { startColumn: 9 }), null, '1-1 quoted'],
    ['the first of its lines', quoting(7, 'run(\n', { endLine: 8 }), null, '7-8 quoted'],
    ['a withheld snippet', quoting(2, 'REDACTED'), null, '2-2 numbers'],
    ['a line out of date', quoting(6, 'run(\n  1)', { endLine: 7 }), null, '7-8 moved'],
    ['a neighbour that starts alike', quoting(1, 'total = a'), null, '2-2 moved'],
    ['a longer word', quoting(4, 'top()', { startColumn: 6 }), null, 'code'],
    ['a line that is now a comment', quoting(9, 'limit = 3\n'), null, 'code'],
    ['two copies elsewhere', quoting(5, '    stop()'), null, 'code'],
    [
      'two copies and a context',
      quoting(5, '    stop()'),
      quoting(4, 'if y:\n    stop()', { endLine: 5 }),
      '6-6 moved',
    ],
    ['a twin in its place', quoting(4, '    stop()'), quoting(3, 'if y:\n    stop()', { endLine: 4 }), '6-6 moved'],
    ['a context alone', { startLine: 3 }, quoting(2, 'if x:\n    stop()', { endLine: 3 }), '4-4 moved'],
    [
      'a context with a length',
      quoting(4, '    stop()'),
      quoting(3, 'if y:\n    stop()', { charLength: 16 }),
      '6-6 moved',
    ],
    ['a context that is gone', { startLine: 3 }, quoting(3, 'while x:'), 'code'],
    ['a snippet from its context', quoting(3, 'run(\n'), quoting(7, 'run(\n  1)', { endLine: 8 }), '3-3 numbers'],
  ])('%s', (_, region, contextRegion, expected) => {
    const { missing, start_line, end_line, basis } = matchRegion(file, { region, contextRegion });
    expect(missing ?? `${start_line}-${end_line} ${basis}`).toBe(expected);
  });
});

describe('rules', () => {
  const scored = (score) => ({ properties: { 'security-severity': score } });
  const run = {
    tool: {
      driver: {
        name: 'sniffer',
        rules: [{ id: 'plain' }, { id: 'quiet', defaultConfiguration: { level: 'note' } }, { id: 'raised' }],
      },
      extensions: [{ name: 'pack', rules: [{ id: 'deep', ...scored('7.0') }] }],
    },
    invocations: [{ ruleConfigurationOverrides: [{ descriptor: { index: 2 }, configuration: { level: 'error' } }] }],
  };

  test.each([
    [{ ruleId: 'plain' }, 'plain MEDIUM'],
    [{ ruleId: 'unlisted', level: 'error' }, 'unlisted HIGH'],
    [{ ruleIndex: 1 }, 'quiet LOW'],
    [{ ruleId: 'quiet', level: 'warning' }, 'quiet MEDIUM'],
    [{ ruleId: 'quiet', ruleIndex: 0 }, 'quiet LOW'],
    [{ ruleId: 'quiet/md5' }, 'quiet/md5 LOW'],
    [{ ruleId: 'raised' }, 'raised HIGH'],
    [{ ruleId: 'plain', kind: 'review' }, 'plain LOW'],
    [{ ruleId: 'deep', level: 'note' }, 'deep HIGH'],
    [{ rule: { index: 0, toolComponent: { index: 0 } } }, 'deep HIGH'],
    [{ rule: { index: 0, toolComponent: { name: 'pack' } } }, 'deep HIGH'],
    [{ ruleId: 'deep', ...scored(9) }, 'deep CRITICAL'],
    [{ ruleId: 'plain', ...scored('8.9') }, 'plain HIGH'],
    [{ ruleId: 'plain', ...scored('4') }, 'plain MEDIUM'],
    [{ ruleId: 'plain', ...scored('3.9') }, 'plain LOW'],
    [{ ruleId: 'plain', ...scored('Critical') }, 'plain CRITICAL'],
    [{ ruleId: 'plain', level: 'error', ...scored('') }, 'plain HIGH'],
    [{ ruleId: 'plain', level: 'error', ...scored('0.0') }, 'plain HIGH'],
    [{ ruleId: 'deep', ...scored(0) }, 'deep HIGH'],
    [{}, 'sniffer MEDIUM'],
  ])('%j is %s', (result, expected) => {
    const rule = ruleOf(result, run);
    expect(`${rule.id} ${severityOf(result, rule, run)}`).toBe(expected);
  });
});

describe('messages', () => {
  test.each([
    [{ text: '{1} shadows {0} in {{}}', arguments: ['a', '{0}'] }, '{0} shadows a in {}'],
    [{ id: 'known', arguments: ['x'] }, 'x is unused'],
    [{ text: '{0} and {3}', arguments: ['a'] }, 'a and {3}'],
    [{ text: 'Prefer {{a}} to {b}' }, 'Prefer {{a}} to {b}'],
    [{ text: 'Comes from [this \\[0\\] value](1).' }, 'Comes from this [0] value.'],
    [{ text: 'See [the guide](https://example.com/a).' }, 'See the guide (https://example.com/a).'],
    [{ text: 'Calls hooks[name](1).' }, 'Calls hooks[name](1).'],
    [{ text: '<b>@all</b> #1' }, '<b>@all</b> #1'],
  ])('%j', (message, text) => expect(messageText(message, {}, { known: { text: '{0} is unused' } })).toBe(text));

  test.each([
    [`login(pw="open sesame, it's me")`, `Hardcoded: 'open sesame, it's me'`, "Hardcoded: '[redacted]'"],
    ['key: w0mbat-17', 'Found w0mbat-17 in a file.', 'Found [redacted] in a file.'],
    ['auth("tulip")', 'The password tulip is weak.', 'The password [redacted] is weak.'],
    ['PIN = "tulip"', 'The value of "PIN" is "tulip".', 'The value of "PIN" is "[redacted]".'],
    ['password = "password"', "Hardcoded password: 'password'", "Hardcoded password: '[redacted]'"],
    ['', "It's `tulip`, isn't it?", "It's `[redacted]`, isn't it?"],
    ['url = "pg://app:tulips@db/shop"', 'Password tulips in url', 'Password [redacted] in url'],
    ['password: correct horse battery', 'Found correct horse battery', 'Found [redacted] [redacted] [redacted]'],
    ['rows = fetch(query)', 'A hard-coded query', 'A hard-coded query'],
    ['<key>tulips</key>', 'Found tulips', 'Found [redacted]'],
    ['mysql -pS3cretPw9', 'Found S3cretPw9, not sha256', 'Found [redacted], not sha256'],
  ])('what a scanner quotes of %s is hidden', (code, text, hidden) => expect(secretHider([code])(text)).toBe(hidden));

  test.each([
    ['B105', ['hardcoded_password_string'], '', true],
    ['S105', ['Possible hardcoded password assigned to: "{}"'], '', true],
    ['X1', ['external/cwe/cwe-798'], '', true],
    ['generic-api-key', [], '', true],
    ['slack-bot-token', [], '', true],
    ['X1', ['A weak setting'], "Its password: 'tulip'", true],
    ['X1', [], 'Found AWS access key tulip', true],
    ['B608', ['hardcoded_sql_expressions'], '', false],
    ['django-no-csrf-token', [], '', false],
    ['react/jsx-key', [], '', false],
    ['resource-leak', ['A resource leak'], '', false],
    ['X1', ['Weak password hashing'], 'Use `argon2`, and no hardcoded password.', false],
    ['weak-key', ['Weak RSA key'], 'Use `key_size=2048`.', false],
    ['react/no-array-index-key', [], 'Do not use `index`.', false],
    ['use-secrets-module', [], 'Use `token_hex`.', false],
    ['X1', ['Duplicate key found'], 'Key "a" repeats.', false],
    ['X1', ['Default secret key'], 'It is `tulip`.', true],
    ['X1', [], 'This may leak a secret. Use `secrets`.', false],
  ])('the rule %s, %j, with %j is about secrets: %s', (id, names, message, expected) =>
    expect(isAboutSecrets({ id, scanner: 'sniffer', names }, message)).toBe(expected),
  );

  test.each([
    ['r1', true],
    ['run_with_shell', true],
    ['Sniffer Finding: r1', true],
    ['`{name}` is unsafe', true],
    ['A shell call that seems safe', true],
    ['A shell call', false],
    ['Command injection', false],
  ])('under the title %s, the message is the heading: %s', (title, isMessage) => {
    const finding = { rule_id: 'r1', origin: 'EXTERNAL_VALIDATOR', rationale: 'A shell call with input.\nMore.' };
    expect(headingOf(finding, title)).toBe(isMessage ? 'A shell call with input.' : title);
    expect(headingOf({ ...finding, origin: 'HUMAN_KEY' }, title)).toBe(title);
  });

  test('no cut leaves the shape of a credential', () => {
    const word = fc.constantFrom(
      'password',
      '=',
      ': ',
      '"',
      ' ',
      'config.',
      'get(',
      'ghp_',
      'a1B2c3D4e5F6g7H8',
      '://u:',
      '@',
    );
    const holds = (words, limit) => {
      const text = documentText(words.join(''), limit);
      return findCredential(text) === null && text.length <= limit;
    };
    fc.assert(fc.property(fc.array(word, { maxLength: 14 }), fc.integer({ min: 10, max: 60 }), holds), {
      seed: 1,
      numRuns: 2000,
    });
  });
});
