import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { annotationsOf } from '../../src/render/annotations.js';
import { renderFailure, renderMarkdown } from '../../src/render/markdown.js';
import { markdownCode, markdownSentence, markdownText } from '../../src/render/markdown-text.js';
import { renderSarif } from '../../src/render/sarif.js';
import { renderText } from '../../src/render/text.js';
import { wrap } from '../../src/render/wrap.js';
import { plainJson, plainText } from '../../src/text/plain.js';
import { proseOf, tagsOf, textOf, toHtml } from './gfm.js';
import { busyReport, links } from './reports.js';

const PIECES = [
  ...'*_~`|\\[]()<>!#$&@:;"\'-+=.%{}/ \t\n\r\0\x07\x1b\x7f\x85\x9b\u00a0\u200b\u200d\u202e\u2066\u2028\ufeff\ud800決😀a1',
  ...['**', '__', '~~', '```', '$$', '::', '##[', '##', '---', '\n\n', '    ', '1. ', '- ', '[ ] ', '[!NOTE]', '[^1]'],
  ...['<img src=x>', '</details>', '<!--', '&amp;', '&#64;', '![a](b)', '[a](b)', '[a]: b', '\x1b[31m', '\x1b]8;;'],
  ...['https://example.invalid', 'www.example.invalid', 'a@example.invalid', '@acme/all', '#12', 'GH-12', 'a/b#1'],
  ...[':tada:', ':+1:', '::error::x', '##[error]', '%%{init}%%', '-->', 'direction TB', 'click', 'fa:fa-ban', 'word'],
];
const hostile = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 8 }).map((pieces) => pieces.join(''));
const forHostileText = (numRuns, check) => fc.assert(fc.property(hostile, check), { seed: 4, numRuns });

const UNSAFE_CHARACTER = /(?!\n)[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029\u200b\ufeff]/u;
const WORKFLOW_COMMAND = /^[\s\p{Cf}]*:\p{Cf}*:|#\p{Cf}*#\p{Cf}*\[/mu;
const LIVE_ON_GITHUB = /[@$]|#\d|(?<![a-zA-Z\d])GH-\d|:[\w+-]+:|:\/\/|www\./;

function expectSafeToPrint(text) {
  expect(text).not.toMatch(UNSAFE_CHARACTER);
  expect(text).not.toMatch(WORKFLOW_COMMAND);
}

describe('plain text', () => {
  test.each([
    ['two\r\nlines\tand a tab', 'two lines and a tab'],
    ['\x1b[2Jgone', '\\u001b[2Jgone'],
    ['abc\u202efed', 'abc\\u202efed'],
    ['  ::error::forged', '  : :error::forged'],
    ['\r::error::forged', ' : :error::forged'],
    ['a ###[error]b', 'a ### [error]b'],
    ['#\u200d#[error]', '#\\u200d#[error]'],
    ['half \ud83d', 'half \\ud83d'],
  ])('%j becomes %j', (text, expected) => expect(plainText(text)).toBe(expected));

  test.each(['shop::pay::Billing', 'Café 決済', '👩‍💻 and ❤️‍🔥', 'می‌خواهم'])('%s stays as it is', (text) => {
    expect(plainText(text)).toBe(text);
  });

  test('is one safe line, and washing it again changes nothing', () => {
    forHostileText(1000, (text) => {
      const plain = plainText(text);
      expectSafeToPrint(plain);
      expect([plain.includes('\n'), plainText(plain)]).toEqual([false, plain]);
    });
  });

  test('JSON is safe to print and keeps its value', () => {
    forHostileText(300, (text) => {
      const json = plainJson({ [text]: text });
      expectSafeToPrint(json);
      expect(JSON.parse(json)).toEqual({ [text]: text });
    });
  });
});

describe('Markdown', () => {
  test.each(['Main database 2', 'orders-db', 'src/pay_rules.py', 'POST /v1/orders/{id}', 'F-0123456789abcdef', 'C#'])(
    '%s can be searched for in the source',
    (text) => expect(markdownText(text)).toBe(text),
  );

  test.each([
    ['a list item', (text) => `- ${text}`, ['ul', 'li']],
    ['a heading', (text) => `## ${text}`, ['h2']],
    ['a link in a table', (text) => `| [${text}](x) |\n|-|`, ['table', 'thead', 'tr', 'th', 'a']],
  ])('text in %s reads as it was written', (_, around, tags) => {
    forHostileText(400, (text) => {
      const expected = plainText(text).trim();
      const html = toHtml(around(markdownText(text)));
      expect(tagsOf(html).filter((tag) => !/^\/|^code$/.test(tag))).toEqual(tags);
      expect(textOf(html).trim()).toBe(expected);
      expect(proseOf(html)).not.toMatch(LIVE_ON_GITHUB);
    });
  });

  test('code in a table reads as it was written', () => {
    const squeezed = (text) => text.replace(/\s/g, '');
    forHostileText(400, (text) => {
      const html = toHtml(`| ${markdownCode(text)} |\n|-|`);
      expect(tagsOf(html).filter((tag) => !/^\/|^code$/.test(tag))).toEqual(['table', 'thead', 'tr', 'th']);
      expect(squeezed(textOf(html))).toBe(squeezed(plainText(text)));
    });
  });

  test("a message's command is code, and backticks in its quotation are not", () => {
    expect(toHtml(markdownSentence('Found "a `b` c". Run `evidence-check refresh`.'))).toBe(
      '<p>Found &quot;a `b` c&quot;. Run <code>evidence-check refresh</code>.</p>',
    );
  });

  test('no text changes the structure of a summary', () => {
    const summary = (text) =>
      renderMarkdown(
        busyReport((plain) => text(plain)),
        { links, graph: true, notices: [text('A notice.')] },
      ) + renderFailure(text('A reason.'));
    const structure = (html) => tagsOf(html).filter((tag) => !tag.endsWith('code'));
    const expected = structure(toHtml(summary((plain) => plain)));
    forHostileText(40, (text) => {
      const markdown = summary((plain) => `${text}${plain}${text}`);
      const html = toHtml(markdown);
      expectSafeToPrint(markdown);
      expect(structure(html)).toEqual(expected);
      expect(proseOf(html)).not.toMatch(LIVE_ON_GITHUB);
    });
  });

  test('a label in the graph holds only words and numbered characters', () => {
    forHostileText(200, (text) => {
      const report = busyReport(() => text);
      const [, diagram] = renderMarkdown(report, { graph: true }).match(/^```mermaid\n([^`]*)^```$/m);
      const labels = diagram.match(/"[^"]*"/g);
      expect([labels.length, diagram.split('\n').length]).toEqual([3, 7]);
      for (const label of labels) {
        expect(label.replace(/#\d+;|\(added\)/g, '')).toMatch(/^"[\p{L}\p{N} ,/…._-]*"$/u);
        expect(label).not.toMatch(/direction\s/);
      }
    });
  });
});

test('the text form is safe at any width', () => {
  forHostileText(100, (text) => {
    const report = busyReport((plain) => `${text} ${plain} ${text} ${text}`);
    for (const columns of [1e6, 24, 33])
      expectSafeToPrint(renderText(report, { colour: false, wrap: (line, margin) => wrap(line, columns - margin) }));
  });
});

test('annotations and SARIF are safe to print', () => {
  forHostileText(100, (text) => {
    const report = busyReport(() => text);
    const annotations = annotationsOf(report);
    expect(annotations).not.toEqual([]);
    for (const { title, message } of annotations) expectSafeToPrint(`${title}\n${message}`);
    expectSafeToPrint(renderSarif(report));
  });
});
