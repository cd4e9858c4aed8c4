// The sections of a package's page that go through its rows: parts, interfaces and data.

import { groupBy } from '../../../collections/groups.js';
import type { Block, ListItem } from '../../../model/page.js';
import { capitalised, listed } from '../../../text/phrases.js';
import type { Operation, PackageDocument, Step } from '../package.schema.js';
import { standardWord } from '../spelling.js';
import { inWords, item, sentence, under, type Writer } from './writer.js';

const BEHAVIOURS = [
  ['authentication', 'Signing in:'],
  ['authorization', 'Who may:'],
  ['timeout', 'Time limit:'],
  ['retry', 'Retries:'],
  ['idempotency', 'Asking twice:'],
] as const;

const all = (names: readonly string[]): string => listed([...new Set(names)], 'and', names.length);

export function entityBlocks(writer: Writer): Block[] {
  const { entities, relations, structure } = writer.document;
  const outgoing = groupBy(relations ?? [], ({ from }) => from);
  const incoming = groupBy(relations ?? [], ({ from, to }) => (from === to ? null : to));
  const placings = groupBy(structure ?? [], ({ child }) => child);
  function related({ from, type, to }: NonNullable<PackageDocument['relations']>[number]): string {
    // OWNED_BY reads "is owned by".
    const verb = `${/^(?!IS_)(?:.*_(?:BY|OF)|[A-Z]+ED_(?:ON|IN|TO))$/.test(standardWord(type)) ? 'is ' : ''}${inWords(type)}`;
    return sentence(`${writer.name(from)} ${verb} ${writer.name(to)}`);
  }
  return entities.flatMap(({ key, name, type, description }): Block[] => {
    const placed = placings.get(key) ?? [];
    const within = placed.length > 0 ? `, part of ${all(placed.map(({ parent }) => writer.name(parent)))}` : '';
    const items = [
      ...(outgoing.get(key) ?? []).map((one) =>
        item(related(one), sentence(one.description), ...writer.evidence(one.evidence)),
      ),
      ...(incoming.get(key) ?? []).map((one) => item(related(one))),
    ];
    return [
      { heading: name, level: 3 },
      { paragraph: [sentence(description)] },
      {
        paragraph: [
          sentence(capitalised(inWords(type)) + within),
          ...writer.evidence(placed.flatMap(({ evidence }) => evidence ?? [])),
          ...writer.home(writer.row(key)),
        ],
      },
      { items },
      ...writer.claimsAbout(writer.row(key)),
    ];
  });
}

export function interfaceBlocks(writer: Writer): Block[] {
  return (writer.document.interfaces ?? []).flatMap(
    ({ key, name, purpose, provider, consumers, protocol, operations }): Block[] => {
      const offered = `Offered by ${writer.name(provider)}${consumers?.length ? ` to ${all(consumers.map(writer.name))}` : ''}${protocol ? `, through ${protocol}` : ''}`;
      return [
        { heading: name, level: 3 },
        { paragraph: [sentence(purpose)] },
        { paragraph: [sentence(offered), ...writer.home(writer.row(key))] },
        ...writer.claimsAbout(writer.row(key)),
        ...operations.flatMap((one) => operationBlocks(one, writer)),
      ];
    },
  );
}

function operationBlocks({ name, description, behaviour, algorithm, evidence }: Operation, writer: Writer): Block[] {
  function stepItem({ type, description, condition, children, evidence }: Step): ListItem {
    const when = condition
      ? `${/^(?:if|when|while|unless|for|until)\b/i.test(condition) ? '' : 'if '}${condition}`
      : '';
    const isPlainCondition = when && standardWord(type) === 'CONDITION';
    const kind = isPlainCondition ? [] : [{ strong: capitalised(inWords(type)) + (when || description ? ':' : '') }];
    const words = [sentence(capitalised(when)).replace(/\.$/, ':'), sentence(description)];
    return under([...kind, ...words, ...writer.evidence(evidence)], (children ?? []).map(stepItem), {
      isNumbered: true,
    });
  }
  const steps: Block[] = algorithm
    ? [
        { paragraph: [`Step by step: ${sentence(algorithm.name)}`] },
        { items: algorithm.steps.map(stepItem), isNumbered: true },
      ]
    : [];
  return [
    { heading: name, level: 4 },
    { paragraph: [sentence(description), ...writer.evidence(evidence)] },
    {
      items: BEHAVIOURS.flatMap(([member, strong]) =>
        behaviour?.[member] ? item({ strong }, sentence(behaviour[member])) : [],
      ),
    },
    ...steps,
  ];
}

export function dataBlocks(writer: Writer): Block[] {
  const { data_objects, representations, mappings } = writer.document;
  const forms = groupBy(representations ?? [], ({ data_object }) => data_object);
  const conversions = groupBy(mappings ?? [], ({ from }) => from);
  function formBlocks({
    key,
    name,
    holder,
    format,
    fields,
  }: NonNullable<PackageDocument['representations']>[number]): Block[] {
    const facts = [
      'One form of this information',
      format && `as ${format}`,
      holder && `held by ${writer.name(holder)}`,
    ];
    const members = (fields ?? []).map((one) =>
      item({ strong: one.name }, one.type ? `(${one.type})` : '', sentence(one.description)),
    );
    const converted = (conversions.get(key) ?? []).map((one) =>
      under(
        [
          sentence(`It is turned into ${writer.name(one.to)}`),
          sentence(one.description),
          ...writer.evidence(one.evidence),
        ],
        (one.fields ?? []).map(({ from, to, description }) =>
          item(sentence(`${from} becomes ${to}`), sentence(description)),
        ),
      ),
    );
    return [
      { heading: name, level: 4 },
      { paragraph: [sentence(facts.filter(Boolean).join(', ')), ...writer.home(writer.row(key))] },
      { items: [...members, ...converted] },
      ...writer.claimsAbout(writer.row(key)),
    ];
  }
  return (data_objects ?? []).flatMap(({ key, name, description }): Block[] => [
    { heading: name, level: 3 },
    { paragraph: [sentence(description), ...writer.home(writer.row(key))] },
    ...writer.claimsAbout(writer.row(key)),
    ...(forms.get(key) ?? []).flatMap(formBlocks),
  ]);
}
