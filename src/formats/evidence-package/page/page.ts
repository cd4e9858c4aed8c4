// A package as a page for someone who does not read code.
import { ledgerOf } from '../../../citations/ledger/ledger.js';
import { groupBy } from '../../../collections/groups.js';
import type { Block } from '../../../model/page.js';
import type { VerifyContext } from '../../../model/side.js';
import { counted, grouped, listed } from '../../../text/phrases.js';
import { ageOf } from '../age/age.js';
import { undescribedFiles } from '../age/undescribed.js';
import { citing, type PackageDoc } from '../citations.js';
import type { EvidencePackage } from '../package.js';
import { standardPath, standardWord } from '../spelling.js';
import { flows, hierarchy, type Part } from './diagrams.js';
import { dataBlocks, entityBlocks, interfaceBlocks } from './rows.js';
import { inWords, item, section, sentence, Writer } from './writer.js';

const MAX_OUTERMOST = 12;

const VIEWS = Object.entries({
  APPLICATION: 'As software',
  BUSINESS: 'As the business sees it',
  ORGANIZATION: 'As an organization',
  DEPLOYMENT: 'As it is deployed',
  DATA: 'As data',
});

const COVERAGE: Record<string, string> = {
  COMPLETE: 'examined completely',
  PARTIAL: 'examined in part',
  NOT_COVERED: 'not examined',
  UNKNOWN: 'not known whether it was examined',
};

const PRIORITIES = ['HIGH', 'MEDIUM', 'LOW'];

export async function packagePage(
  doc: PackageDoc,
  context: VerifyContext<EvidencePackage>,
  { asWritten }: { asWritten: boolean },
): Promise<Block[]> {
  const { side } = context;
  const ledger = asWritten ? null : await ledgerOf(doc, citing, context);
  const citations = ledger?.entries ?? citing.documentOf(doc).citations.map((citation) => ({ citation }));
  const writer = new Writer(doc, citations, ledger && side.tree);
  const { source, generated_by, limitations, claims } = writer.document;

  const doubted = (claims ?? []).filter(({ evidence }) => writer.isInDoubt(evidence)).length;
  const undescribed = ledger ? (await undescribedFiles(doc, ledger, side)).length : 0;
  const trust = [
    (ledger && (await ageOf(doc, side))?.sentence) ?? '',
    doubted > 0
      ? {
          strong: `${grouped(doubted)} of its ${counted(claims?.length ?? 0, 'claim')} cannot be relied on now: see ⚠ below.`,
        }
      : '',
    undescribed > 0 ? `It knows nothing of ${counted(undescribed, 'source file')} added since.` : '',
  ];
  return [
    { heading: source.title, level: 1 },
    {
      paragraph: [
        `This page is made from a description that ${generated_by.agent} wrote by reading the code:`,
        { text: doc.path, to: { path: doc.path } },
      ],
    },
    { paragraph: trust },
    ...section('What it is', 2, overview(writer)),
    ...section('How it is put together', 2, structureBlocks(writer)),
    ...section('How information moves', 2, flowBlocks(writer)),
    ...section('Its parts', 2, entityBlocks(writer)),
    ...section('What it can be asked to do', 2, interfaceBlocks(writer)),
    ...section('The information that it handles', 2, dataBlocks(writer)),
    ...section('Open questions', 2, [unknownsBlock(writer)]),
    ...section('What was examined', 2, [coverageBlock(writer)]),
    ...section('Limitations', 2, [{ items: (limitations ?? []).map((text) => item(sentence(text))) }]),
  ];
}

/** The outermost parts say what the system is. Those of the first view lead, though a host may contain them in another. */
function overview({ document: { entities, structure } }: Writer): Block[] {
  const byView = groupBy(structure ?? [], ({ view }) => standardWord(view));
  const first = VIEWS.map(([view]) => byView.get(view)).find(Boolean) ?? [];
  const children = new Set(first.map(({ child }) => child));
  const tops = new Set(first.flatMap(({ parent }) => (children.has(parent) ? [] : parent)));
  const contained = new Set(structure?.map(({ child }) => child));
  const outermost = [
    ...entities.filter(({ key }) => tops.has(key)),
    ...entities.filter(({ key }) => !tops.has(key) && !contained.has(key)),
  ];
  const items = outermost
    .slice(0, MAX_OUTERMOST)
    .map(({ name, description }) => item({ strong: `${name}:` }, sentence(description)));
  const rest = entities.length - items.length;
  return [{ items }, ...(rest > 0 ? [{ paragraph: [`It has ${counted(rest, 'more part')}, described below.`] }] : [])];
}

/** Several diagrams each get a caption. */
function captioned(parts: readonly Part[]): Block[] {
  return parts.flatMap(({ caption, diagram }, index): Block[] => {
    const strong = `${caption}${parts[index - 1]?.caption === caption ? ', continued' : ''}`;
    return parts.length > 1 ? [{ paragraph: [{ strong }] }, diagram] : [diagram];
  });
}

function structureBlocks({ document, row }: Writer): Block[] {
  const byView = groupBy(document.structure ?? [], ({ view }) => standardWord(view));
  const views = VIEWS.flatMap(([view, heading]) => {
    const links = (byView.get(view) ?? []).map(({ parent, child }) => ({ from: row(parent), to: row(child) }));
    return section(heading, 3, captioned(hierarchy(links)));
  });
  return views.length > 0
    ? [{ paragraph: ['Each box contains the boxes that are joined to its right.'] }, ...views]
    : [];
}

function flowBlocks(writer: Writer): Block[] {
  const { document, row, name } = writer;
  const rows = document.data_flows ?? [];
  // A part may have a parent in each view. That of the application view sorts last, and so is the one that is kept.
  const placings = (document.structure ?? []).toSorted(
    (a, b) => Number(standardWord(a.view) === 'APPLICATION') - Number(standardWord(b.view) === 'APPLICATION'),
  );
  const parents = new Map(placings.map(({ child, parent }) => [row(child), row(parent)]));
  const links = rows.map(({ from, to, data_object }) => ({ from: row(from), to: row(to), label: name(data_object) }));
  const items = rows.map((one) => {
    const way = `from ${name(one.from)} to ${name(one.to)}${one.interface ? `, through ${name(one.interface)}` : ''}`;
    return item(
      { strong: `${name(one.data_object)}:` },
      sentence(way),
      sentence(one.description),
      ...writer.evidence(one.evidence),
    );
  });
  const parts = flows(links, (part) => parents.get(part));
  return [...captioned(parts), { items }];
}

function unknownsBlock(writer: Writer): Block {
  const rankOf = ({ priority }: { priority: string }): number => PRIORITIES.indexOf(standardWord(priority));
  const items = (writer.document.unknowns ?? [])
    .toSorted((a, b) => rankOf(a) - rankOf(b))
    .map(({ question, why_it_matters, priority, subject, evidence }) => {
      const about = `(${subject ? `About ${writer.name(subject)}; ` : ''}${inWords(priority)} priority.)`;
      return item({ strong: question }, sentence(why_it_matters), about, ...writer.evidence(evidence));
    });
  return { items };
}

function coverageBlock({ document, doc }: Writer): Block {
  const items = document.coverage.map(({ scope, status, excluded, note }) => {
    const place = standardPath(scope) === '.' ? doc.root || 'The whole repository' : standardPath(scope);
    const except = excluded?.length ? `, except ${listed(excluded, 'and', excluded.length)}` : '';
    return item({ strong: `${place}:` }, `${COVERAGE[standardWord(status)]}${except}.`, sentence(note));
  });
  return { items };
}
