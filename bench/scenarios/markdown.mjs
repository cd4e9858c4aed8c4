// Many Markdown files, each about one source file.

const each = (count, make) => Object.fromEntries(Array.from({ length: count }, (_, n) => make(n)).flat());
const code = (n, fee = 1) => `def price_${n}(order):\n    return order.total * ${n} + ${fee}\n`;
const page = (n) =>
  `# Part ${n}\n\n${'Some words on how this part is used.\n'.repeat(20)}\n\`price_${n}\` is in \`src/engine/part_${n}.py\`.\n`;

const documented = (count) =>
  each(count, (n) => [
    [`src/engine/part_${n}.py`, code(n)],
    [`docs/area${n % 40}/part${n}.md`, page(n)],
  ]);

export const bodyEdited = (count, settings) => ({
  base: { ...documented(count), '.github/evidence-check.json': settings },
  head: { 'src/engine/part_0.py': code(0, 2) },
});

export const folderMoved = (count) => ({
  base: documented(count),
  head: each(count, (n) => [
    [`src/engine/part_${n}.py`, null],
    [`src/core/part_${n}.py`, code(n)],
  ]),
});
