import type { RuleTable } from '../model/problem.js';

/** The rules that belong to no one format. */
export const SHARED_RULES: RuleTable = {
  'json/syntax': {
    level: 'error',
    fixed: true,
    summary: 'The file is not strict JSON in UTF-8 or UTF-16.',
    headline: ['file not JSON', 'files not JSON'],
    reason: 'Readers that repair a broken file repair it in different ways, so nobody can say what it states.',
    example:
      'A trailing comma, a comment, a Markdown fence, conflict markers, an empty file, an LFS pointer, a symlink.',
    remedy: 'Make the edit that the message names, then run `evidence-check validate FILE`.',
  },
  'json/duplicate-key': {
    level: 'error',
    fixed: true,
    summary: 'An object has the same member twice.',
    headline: ['member repeated', 'members repeated'],
    reason:
      'One reader takes the first value and another the last, so a reviewer and a program can see different facts.',
    example: '`{"severity": "HIGH", "severity": "LOW"}`',
    remedy: 'Remove one of the two members, then run `evidence-check validate FILE`.',
  },
  'json/limit': {
    level: 'error',
    fixed: true,
    summary: 'The file is over 100 MiB, 1,024 levels or 5 million values.',
    headline: ['file over a limit', 'files over a limit'],
    reason: 'Past these limits, parsing one file could take all the time and memory that a run has.',
    example: 'An array of six million empty objects.',
    remedy: 'Split the document into several, then run `evidence-check validate FILE`.',
  },
  'schema/invalid': {
    level: 'error',
    fixed: true,
    summary: 'A member is missing or unknown, or its value has the wrong form.',
    headline: ['schema error', 'schema errors'],
    reason: 'A document that does not have the shape of its format cannot be verified or compared.',
    example: '`"priority": "CRITICAL"` where the format has `LOW`, `MEDIUM` and `HIGH`.',
    remedy: 'Make the edit that the message names. `evidence-check schema FORMAT` prints the whole shape.',
  },
  'schema/unsupported-version': {
    level: 'error',
    fixed: true,
    summary: 'The document declares a version of its format that this release does not read.',
    headline: ['version unsupported', 'versions unsupported'],
    reason:
      'Another version may give the same members another meaning, so checking it as a known one would be a guess.',
    example: '`"schema": "evidence-check.findings/2"`',
    remedy:
      'Write a supported version, or upgrade Evidence Check. `evidence-check schema FORMAT` prints what it reads.',
  },
  'reference/undeclared': {
    level: 'error',
    fixed: true,
    summary: 'A row refers to a key or an id that the document does not declare.',
    headline: ['reference undeclared', 'references undeclared'],
    reason: 'A statement about something that is not there cannot be read or checked.',
    example: 'A relation with `"to": "ledger"` where no entity has that key.',
    remedy: 'Correct the reference or declare what it names, then run `evidence-check validate FILE`.',
  },
  'reference/duplicate': {
    level: 'error',
    fixed: true,
    summary: 'Two rows declare the same key or id.',
    headline: ['id repeated', 'ids repeated'],
    reason: 'A reference to that key could mean either row.',
    example: 'Two entities with `"key": "cart"`.',
    remedy: 'Give one of the rows another key or remove it, then run `evidence-check validate FILE`.',
  },
  'reference/unusable': {
    level: 'error',
    fixed: true,
    summary: 'A document that this one names is missing, refused or of another format.',
    headline: ['named document unusable', 'named documents unusable'],
    reason: 'Whatever rests on the named document could not be checked.',
    example: '`"taxonomy": "rules.json"` after that file was deleted.',
    remedy: 'Correct the path, or repair the named document until `evidence-check validate FILE` passes it.',
  },
  'citation/unreadable': {
    level: 'error',
    summary: 'A cited file is in Git LFS, in a submodule, a symlink, not text, or over a limit.',
    headline: ['cited file unreadable', 'cited files unreadable'],
    reason: 'What cannot be read cannot be verified, and passing it would claim that it was.',
    example: 'An anchor into `results.csv`, which git stores as an LFS pointer.',
    remedy: 'Cite a text file that git itself stores, then run `evidence-check validate FILE`.',
  },
  'citation/unverifiable': {
    level: 'warning',
    summary: 'The search for cited text ran out of its work budget.',
    headline: ['citation not verified', 'citations not verified'],
    reason: 'The text may have moved or may be gone. Saying either would be a guess, so it is listed as unchecked.',
    example: 'An anchor of 20,000 characters, whose old text is in no commit, into a file of over two megabytes.',
    remedy: 'Cite the place where the text is now; `evidence-check anchor PATH:START-END` prints an anchor for it.',
  },
  'citation/context-changed': {
    level: 'notice',
    summary: 'Cited code is intact, and this change edits other code of the function around it.',
    headline: ['citation beside a change', 'citations beside a change'],
    section: 'folded',
    reason: 'New code can bypass a check without touching it.',
    example: 'A statement is added below the cited guard.',
    remedy:
      'Nothing, if the statement still holds. Where the settings raise this rule, run `evidence-check accept ID`.',
  },
  'citation/minor-edit': {
    level: 'notice',
    summary: 'Cited code differs only in types, a renamed name, logging or versions, which no statement on it names.',
    headline: ['citation slightly edited', 'citations slightly edited'],
    section: 'folded',
    reason: 'Such edits are common, and hardly ever make a statement false. For a finding, only a rename is minor.',
    example: 'A local variable of the cited function gets a new name.',
    remedy: 'Nothing. `evidence-check refresh FILE` records the code as it is now.',
  },
  'citation/affected': {
    level: 'warning',
    summary:
      'Cited code is intact, and something that it rests on changed: what encloses it, what runs before it, a name that it uses, or a guard. For a finding it is a notice, and a dismissal lapses.',
    headline: ['citation affected', 'citations affected'],
    section: 'doubt',
    reason: 'A statement can become false with no edit to the lines that it cites.',
    example: 'An early `return` is added above the cited guard.',
    remedy: 'Correct what is no longer true, then run `evidence-check accept ID` and commit the review with the code.',
  },
  'citation/reaffirmed': {
    level: 'notice',
    summary: 'Cited code was edited, and this change says that the statements about it still hold.',
    headline: ['statement reaffirmed', 'statements reaffirmed'],
    section: 'decision',
    reason: 'Someone says that a statement is still true of edited code. A reviewer should see that, and may disagree.',
    example: 'A pull request edits a cited guard, and adds the review that `evidence-check accept` wrote.',
    remedy: 'Read the statement beside the new code. If it is false, ask for it to be corrected or removed.',
  },
  'document/unrecognized': {
    level: 'error',
    summary:
      'The file is valid JSON in no known format. This is only a notice, unless its name, the base or the command line says that it is a document.',
    headline: ['file not recognized', 'files not recognized'],
    reason: 'A document that loses the member that identifies it would otherwise silently stop being checked.',
    example: '`audit.findings.json` with no `schema` member.',
    remedy:
      'Restore the member that identifies the format (`evidence-check schema FORMAT`), or list the file under `exclude` in the settings.',
  },
  'document/deleted': {
    level: 'warning',
    summary: 'A document of the base is gone at head.',
    headline: ['document deleted', 'documents deleted'],
    section: 'decision',
    reason: 'Deleting a document also ends every check on it, so a reviewer should see that it happened.',
    example: '`.evidence/system.json` is removed, or renamed to a path that no pattern matches.',
    remedy:
      'Nothing, if it is intended. Otherwise restore it with `git checkout BASE -- FILE`, or add its new path to `files`.',
  },
  'document/base-refused': {
    level: 'notice',
    summary: "The base's version of a document is refused, so no changes are listed.",
    headline: ['document not compared', 'documents not compared'],
    reason: 'A refused document states nothing. Comparing with it would report changes that nobody made.',
    example: 'A pull request repairs a trailing comma that had been merged.',
    remedy:
      'Review the document as a new one; `evidence-check show FILE` prints the statements of a package or findings.',
  },
  'document/unmatched': {
    level: 'notice',
    summary: 'This change adds or edits a JSON file in a known format, and no pattern matches it.',
    headline: ['document not checked', 'documents not checked'],
    reason: 'A document that no pattern matches would pass in silence, whatever it holds.',
    example: 'A pull request edits the Judgment Pack `policy/refunds.json`.',
    remedy: 'Add it to `files` in `.github/evidence-check.json` to have it checked, or to `exclude` to leave it alone.',
  },
  'document/none-found': {
    level: 'warning',
    summary:
      'No file matches the patterns, and no Markdown mentions the code. It fails the check only where `rules` makes it an error.',
    headline: ['search found no documents', 'searches found no documents'],
    reason: 'A check that found nothing to check must not look like one that found nothing wrong.',
    example: 'The documents are in `docs/architecture/`, and `files` does not say so.',
    remedy:
      'Set `files` in `.github/evidence-check.json`, or write a first document with `evidence-check prompt package`.',
  },
};
