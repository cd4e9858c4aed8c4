// Says which row of one package is which row of another.
import type { Matching } from '../../../compare/match.js';
import type { Doc } from '../../../model/document.js';
import type { Sides } from '../../../model/side.js';
import type { AnyRow, Collection, EvidencePackage, KeyedRow, KeyedSection } from '../package.js';
import { CodeDrift } from './drift.js';
import { matchEntities, matchFurther, matchIdentities, ownerPasses } from './match-keyed.js';
import { contentOf, matchCoverage, matchLimitations, matchLinks, matchOperations } from './match-rows.js';
import { matchStatements } from './match-statements.js';
import { PackageSide } from './package-side.js';

export interface PackageMatching {
  base: PackageSide;
  head: PackageSide;
  /** Null when nothing is known from git. */
  drift: CodeDrift | null;
  /** The base's rows here have their `path` carried through renames; their `value` is as written. */
  keyed: Record<KeyedSection, Matching<KeyedRow>>;
  others: Record<Exclude<Collection, KeyedSection | 'evidence'>, Matching<AnyRow>>;
}

export async function matchPackages(
  baseDoc: Doc<EvidencePackage>,
  headDoc: Doc<EvidencePackage>,
  sides: Sides | null,
): Promise<PackageMatching> {
  const drift = sides && (await CodeDrift.between(baseDoc, headDoc, sides));
  const base = new PackageSide(baseDoc, 0);
  const head = new PackageSide(headDoc, baseDoc.data.keyed.length);

  // Owners go before what they own, whose rows are matched through the owners' shared ids.
  const keyed = {
    entities: await matchKeyed('entities', base, head, drift),
    data_objects: await matchKeyed('data_objects', base, head, drift),
    interfaces: await matchKeyed('interfaces', base, head, drift),
    representations: await matchKeyed('representations', base, head, drift),
  };
  const others = {
    operations: matchOperations(base, head),
    structure: matchLinks(base, head, 'structure'),
    relations: matchLinks(base, head, 'relations'),
    data_flows: matchLinks(base, head, 'data_flows'),
    mappings: matchLinks(base, head, 'mappings'),
    claims: await matchStatements(base, head, 'claims', drift),
    unknowns: await matchStatements(base, head, 'unknowns', drift),
    coverage: matchCoverage(base, head),
    limitations: matchLimitations(base, head),
  };
  return { base, head, drift, keyed, others };
}

async function matchKeyed(
  section: KeyedSection,
  base: PackageSide,
  head: PackageSide,
  drift: CodeDrift | null,
): Promise<Matching<KeyedRow>> {
  const rows = ({ data }: PackageSide): KeyedRow[] => data.keyed.filter((row) => row.collection === section);
  const before = drift === null ? rows(base) : rows(base).map((row) => carried(row, drift));
  const sideOf = (row: KeyedRow): PackageSide => (head.data.keyed[row.id] === row ? head : base);

  function ownerOf(row: KeyedRow): number | null {
    if (row.collection === 'interfaces') return sideOf(row).id(row.value.provider);
    return row.collection === 'representations' ? sideOf(row).id(row.value.data_object) : null;
  }

  const matching =
    section === 'entities'
      ? await matchEntities(before, rows(head), drift)
      : matchFurther(
          await matchIdentities(before, rows(head), drift),
          ownerPasses(ownerOf, (row) => contentOf(row, sideOf(row))),
        );
  for (const pair of matching.pairs) head.sharedIds[pair.head.id] = pair.base.id;
  return matching;
}

function carried(row: KeyedRow, drift: CodeDrift): KeyedRow {
  const path = row.path && drift.carried(row.path);
  return path === row.path ? row : { ...row, path };
}
