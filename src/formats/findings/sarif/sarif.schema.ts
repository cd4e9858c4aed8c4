// The members of SARIF 2.1.0 that `import` reads. Any other member is allowed, and ignored.
import { type Static, type TProperties, type TSchema, Type } from '@sinclair/typebox';
import { anyJson, dictionary, filled, optional, type SchemaExports } from '../../../model/schema-kit.js';
import { Finding } from '../findings.schema.js';

const object = <P extends TProperties>(members: P) => optional(Type.Object(members));
const list = <S extends TSchema>(item: S) => optional(Type.Array(item));
const text = optional(Type.String());
const anything = Type.Optional(anyJson());
const integer = optional(Type.Integer());

const Message = Type.Object({ text, markdown: text, id: text, arguments: list(anyJson()) });
const message = optional(Message);
const messagesById = optional(dictionary(Type.Object({ text })));
const securitySeverity = { 'security-severity': anything };

const ArtifactLocation = Type.Object({ uri: text, uriBaseId: text, index: integer });

const Region = Type.Object({
  startLine: integer,
  startColumn: integer,
  endLine: integer,
  endColumn: integer,
  charOffset: integer,
  charLength: integer,
  snippet: object({ text }),
});

const PhysicalLocation = Type.Object({
  artifactLocation: optional(ArtifactLocation),
  region: optional(Region),
  contextRegion: optional(Region),
});
const locations = list(Type.Object({ physicalLocation: optional(PhysicalLocation) }));

const Rule = Type.Object({
  id: text,
  name: text,
  shortDescription: message,
  fullDescription: message,
  help: message,
  helpUri: text,
  messageStrings: messagesById,
  defaultConfiguration: object({ level: text }),
  properties: object({
    ...securitySeverity,
    name: anything,
    tags: anything,
    evidenceCheck: object({ version: filled() }),
  }),
});

const RuleReference = Type.Object({
  id: text,
  index: integer,
  toolComponent: object({ name: text, index: integer, guid: text }),
});

const component = { guid: text, rules: list(Rule), globalMessageStrings: messagesById };
const ToolComponent = Type.Object({ ...component, name: text });

const Result = Type.Object({
  ruleId: text,
  ruleIndex: integer,
  rule: optional(RuleReference),
  kind: text,
  level: text,
  baselineState: text,
  message,
  locations,
  analysisTarget: optional(ArtifactLocation),
  suppressions: list(Type.Object({ status: text })),
  fixes: list(Type.Object({ description: message })),
  partialFingerprints: object({ commitSha: anything }),
  properties: object({ ...securitySeverity, commit: anything, commitSha: anything, evidenceCheck: optional(Finding) }),
});

const Notification = Type.Object({
  level: text,
  descriptor: optional(RuleReference),
  message,
  exception: object({ message: anything }),
  locations,
});
const notifications = list(Type.Object({ id: text, defaultConfiguration: object({ level: text }) }));

const Invocation = Type.Object({
  executionSuccessful: optional(Type.Boolean()),
  exitCode: integer,
  exitCodeDescription: text,
  exitSignalName: text,
  processStartFailureMessage: text,
  toolExecutionNotifications: list(Notification),
  toolConfigurationNotifications: list(Notification),
  ruleConfigurationOverrides: list(Type.Object({ descriptor: RuleReference, configuration: object({ level: text }) })),
});

const Run = Type.Object({
  tool: Type.Object({
    driver: Type.Object({ ...component, name: filled(), version: text, semanticVersion: text, notifications }),
    extensions: list(ToolComponent),
  }),
  invocations: list(Invocation),
  automationDetails: object({ id: text }),
  versionControlProvenance: list(Type.Object({ revisionId: text })),
  newlineSequences: optional(Type.Array(Type.String({ maxLength: 8 }), { maxItems: 32 })),
  columnKind: text,
  originalUriBaseIds: optional(dictionary(ArtifactLocation)),
  artifacts: list(Type.Object({ location: optional(ArtifactLocation) })),
  externalPropertyFileReferences: object({ results: list(anyJson()) }),
  results: list(Result),
  properties: object({
    evidenceCheck: object({ sources: list(Type.Object({ name: filled(), path: filled() })) }),
  }),
});

const Log = Type.Object({ runs: list(Run) });

export const schemas: SchemaExports = { validators: { validateSarif: Log } };

export type Log = Static<typeof Log>;
export type Run = Static<typeof Run>;
export type Result = Static<typeof Result>;
export type Rule = Static<typeof Rule>;
export type RuleReference = Static<typeof RuleReference>;
export type ToolComponent = Static<typeof ToolComponent>;
export type Invocation = Static<typeof Invocation>;
export type Notification = Static<typeof Notification>;
export type Message = Static<typeof Message>;
export type ArtifactLocation = Static<typeof ArtifactLocation>;
export type PhysicalLocation = Static<typeof PhysicalLocation>;
export type Region = Static<typeof Region>;
