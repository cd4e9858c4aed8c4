// Checks a pack's references and ids. It accepts any shape, so that one run reports these along with schema errors.
import { isContainer, isObject, itemsOf, type Json, type JsonObject } from '../../../model/json.js';
import type { Problem } from '../../../model/problem.js';
import { quote } from '../../../text/phrases.js';
import { Suggester } from '../../../text/suggest.js';
import { repeatedIds } from '../repeated-ids.js';
import { hasFeature } from '../versions.js';
import { COLLECTIONS, type Collection } from './collections.js';

interface Reference {
  to: Collection;
  id: Json | undefined;
  pointer: string;
}

const memberOf = (value: Json | undefined, name: string): Json | undefined =>
  isObject(value) ? value[name] : undefined;

export function referenceProblems(pack: Json, shapeProblems: readonly Problem[]): Problem[] {
  if (!isObject(pack)) return [];
  const invalidPointers = new Set(shapeProblems.map((problem) => problem.pointer));
  const hasUnknownMember = shapeProblems.some(({ pointer, onName }) => onName && pointer.lastIndexOf('/') === 0);
  const suggester = new Suggester();
  const collections = Object.keys(COLLECTIONS) as Collection[];

  // A reference into a collection that is itself broken, or perhaps misspelt, is not reported as a second mistake.
  const declared = new Map<Collection, Set<string>>();
  for (const name of collections) {
    const ids = itemsOf(pack[name]).map((item) => memberOf(item, 'id'));
    const mayBeMisspelt = pack[name] === undefined && (hasUnknownMember || name === 'outcomes' || name === 'rules');
    const isBroken = ids.some((id, at) => typeof id !== 'string' || invalidPointers.has(`/${name}/${at}/id`));
    if (!mayBeMisspelt && !isBroken && !invalidPointers.has(`/${name}`)) declared.set(name, new Set(ids as string[]));
  }

  const undeclared = referencesOf(pack).flatMap(({ to, id, pointer }) => {
    const ids = declared.get(to);
    if (!ids || typeof id !== 'string' || ids.has(id) || invalidPointers.has(pointer)) return [];
    const holder = collections.find((name) => declared.get(name)?.has(id));
    const remedy =
      suggester.didYouMean(id, ids) ||
      `${holder ? ` That id belongs to "${holder}".` : ''} Declare it in "${to}", or name one that is there.`;
    const message = `The pack declares no ${COLLECTIONS[to].noun} ${quote(id)}.${remedy}`;
    return [{ rule: 'reference/undeclared', message, pointer }];
  });

  return [
    ...collections.flatMap((name) => repeatedIds(pack[name], name, COLLECTIONS[name].noun)),
    ...undeclared,
    ...extensionsWithoutValue(pack, suggester).filter(({ pointer }) => !invalidPointers.has(pointer)),
  ];
}

function referencesOf(pack: JsonObject): Reference[] {
  const references: Reference[] = [{ to: 'outcomes', id: pack.fallbackOutcome, pointer: '/fallbackOutcome' }];

  function addCondition(condition: Json | undefined, pointer: string): void {
    if (!isObject(condition)) return;
    const id = condition.evidenceRequirement;
    if (id !== undefined)
      references.push({ to: 'evidenceRequirements', id, pointer: `${pointer}/evidenceRequirement` });
    if (condition.valueSet !== undefined)
      references.push({ to: 'valueSets', id: condition.valueSet, pointer: `${pointer}/valueSet` });
    addCondition(condition.condition, `${pointer}/condition`);
    for (const [at, child] of itemsOf(condition.conditions).entries())
      addCondition(child, `${pointer}/conditions/${at}`);
  }

  function addClause(clause: JsonObject, pointer: string): void {
    addCondition(clause.when, `${pointer}/when`);
    references.push({ to: 'outcomes', id: clause.outcome, pointer: `${pointer}/outcome` });
    references.push({ to: 'rules', id: clause.targetRule, pointer: `${pointer}/targetRule` });
    for (const [at, id] of itemsOf(clause.evidenceRequirementRefs).entries()) {
      references.push({ to: 'evidenceRequirements', id, pointer: `${pointer}/evidenceRequirementRefs/${at}` });
    }
    for (const [at, id] of itemsOf(clause.sourceRefs).entries()) {
      references.push({ to: 'sources', id, pointer: `${pointer}/sourceRefs/${at}` });
    }
  }

  addCondition(pack.applicability, '/applicability');
  for (const name of ['rules', 'exceptions']) {
    for (const [at, clause] of itemsOf(pack[name]).entries()) if (isObject(clause)) addClause(clause, `/${name}/${at}`);
  }
  return references;
}

function extensionsWithoutValue(pack: JsonObject, suggester: Suggester): Problem[] {
  const required = itemsOf(memberOf(pack.metadata, 'requiredExtensions'));
  if (required.length === 0) return [];
  const items = Object.keys(COLLECTIONS).flatMap((name) => itemsOf(pack[name]));
  const holders = hasFeature(pack.specVersion, 'extensionsInData')
    ? containersIn(pack)
    : [pack, pack.decision, pack.escalation, pack.metadata, ...items];
  const given = new Set(
    holders
      .map((holder) => memberOf(holder, 'extensions'))
      .flatMap((extensions) => (isObject(extensions) ? Object.keys(extensions) : [])),
  );
  return required.flatMap((name, at) => {
    if (typeof name !== 'string' || given.has(name)) return [];
    const remedy = suggester.didYouMean(name, given) || ' Give it a value, or remove it from "requiredExtensions".';
    const message = `The required extension ${quote(name)} is in no "extensions" object of the pack.${remedy}`;
    return [{ rule: 'reference/undeclared', message, pointer: `/metadata/requiredExtensions/${at}` }];
  });
}

function containersIn(root: JsonObject): Json[] {
  const containers: (Json[] | JsonObject)[] = [root];
  for (const container of containers) {
    for (const value of Object.values(container)) if (isContainer(value)) containers.push(value);
  }
  return containers;
}
