// Changes values in JSON text and keeps every other character.
// jsonc-parser's `modify` and `applyEdits` each go over the whole text for one edit, so only its tree is used.
import { type Edit, type Node, parseTree } from 'jsonc-parser';
import { remember } from '../collections/memo.js';
import type { JsonEdit } from '../model/repair.js';
import { stepsOf } from './pointer.js';

const endOf = (node: Node): number => node.offset + node.length;

export function editJson(text: string, edits: readonly JsonEdit[]): string {
  const root = parseTree(text);
  const splices: Edit[] = [];
  const removals = new Map<Node, Set<number>>();
  for (const edit of edits) {
    const steps = stepsOf(edit.pointer) ?? [];
    const name = steps.pop();
    const parent = steps.reduce<Node | undefined>(childOf, root);
    if (parent === undefined || name === undefined) throw new Error(`There is nothing to edit at ${edit.pointer}.`);
    if ('remove' in edit) {
      const index =
        parent.type === 'array' ? Number(name) : parent.children?.indexOf(childOf(parent, name)?.parent as Node);
      remember(removals, parent, () => new Set()).add(index as number);
      continue;
    }
    const node = childOf(parent, name);
    const content = JSON.stringify(edit.set);
    if (node === undefined) splices.push(addition(text, parent, JSON.stringify(name), content, edit.first));
    else if (node.value !== edit.set) splices.push({ offset: node.offset, length: node.length, content });
  }
  return spliced(text, splices.concat([...removals].flatMap(([list, indexes]) => deletions(list, indexes))));
}

function childOf(node: Node | undefined, step: string): Node | undefined {
  if (node?.type === 'array') return node.children?.[Number(step)];
  return node?.children?.find((member) => member.children?.[0]?.value === step)?.children?.[1];
}

/** The new member is spaced like its neighbour, so any indent and line end is kept without being guessed. */
function addition(text: string, object: Node, name: string, value: string, first = false): Edit {
  const members = object.children ?? [];
  const neighbour = first ? members[0] : members.at(-1);
  const [key, content] = neighbour?.children ?? [];
  if (!neighbour || !key || !content) throw new Error(`There is no member to put ${name} beside.`);
  const [left, right] = first ? members.slice(0, 2) : members.slice(-2);
  const comma =
    left && right ? text.slice(endOf(left), right.offset) : `,${text.slice(object.offset + 1, neighbour.offset)}`;
  const member = name + text.slice(endOf(key), content.offset) + value;
  return first
    ? { offset: neighbour.offset, length: 0, content: member + comma }
    : { offset: endOf(neighbour), length: 0, content: comma + member };
}

function deletions(list: Node, indexes: ReadonlySet<number>): Edit[] {
  const cut = (start: number, end: number): Edit => ({ offset: start, length: end - start, content: '' });
  const items = list.children ?? [];
  const lastKept = items.findLastIndex((_, index) => !indexes.has(index));
  if (lastKept === -1) return [cut(list.offset + 1, endOf(list) - 1)];
  // An item goes with the comma after it, or with the one before it when no kept item follows.
  return [...indexes].map((index) =>
    index < lastKept
      ? cut((items[index] as Node).offset, (items[index + 1] as Node).offset)
      : cut(endOf(items[index - 1] as Node), endOf(items[index] as Node)),
  );
}

function spliced(text: string, splices: readonly Edit[]): string {
  const parts: string[] = [];
  let done = 0;
  for (const { offset, length, content } of splices.toSorted((a, b) => a.offset - b.offset)) {
    if (offset < done) throw new Error('Two edits of the document overlap.');
    parts.push(text.slice(done, offset), content);
    done = offset + length;
  }
  return parts.join('') + text.slice(done);
}
