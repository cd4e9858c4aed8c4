// Where the code of a document's findings is in the code that was scanned.
import { follow } from '../../../citations/follow.js';
import { resolveSome } from '../../../citations/resolve.js';
import { Search } from '../../../citations/search.js';
import type { SarifImport } from '../../../model/format.js';
import { citing, useOf } from '../citations.js';
import { citedPath, type Findings, type FindingsDoc, placeIn } from '../document.js';
import type { Anchor, Finding } from '../findings.schema.js';
import { type SettledAnchor, settle } from '../tools/settle.js';
import type { Earlier } from './rescan.js';

export async function currentFindings(
  doc: FindingsDoc,
  findings: readonly Finding[],
  { side, head, code }: SarifImport<Findings>,
): Promise<Map<Finding, Earlier>> {
  const wanted = new Set(findings);
  const citations = citing.citations(doc).filter((citation) => wanted.has(useOf(citation).finding));
  const change = head && { base: head, before: null, edited: true };
  const { resolved } = await resolveSome(doc, citing, { side, change }, citations);

  const search = new Search(side.history, new Set());
  const anchorsNow = new Map<Anchor, SettledAnchor['now']>();
  for (const one of resolved) {
    const { anchor } = useOf(one.citation);
    const inCode =
      code === side.tree ? one.status : one.origin && follow(one.origin, code, { search, parseIntact: false });
    const verdict = await inCode;
    const judged = verdict && { anchor, pointer: one.citation.pointer, resolved: one, verdict, inherited: false };
    anchorsNow.set(anchor, judged && (await settle(doc, judged, false, code)).now);
  }

  function earlierOf(finding: Finding): Earlier {
    const found = finding.anchors.flatMap((anchor) => anchorsNow.get(anchor) ?? []);
    if (found.length < finding.anchors.length) {
      const places = finding.anchors.map((anchor) => placeIn(citedPath(doc, anchor) ?? '', anchor));
      return { finding, places, stands: false };
    }
    const anchors = found.map(({ anchor }) => anchor);
    return { finding: { ...finding, anchors }, places: found.map(({ place }) => place), stands: true };
  }
  return new Map(findings.map((finding) => [finding, earlierOf(finding)]));
}
