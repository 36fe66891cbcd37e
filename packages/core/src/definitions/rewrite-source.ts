import {
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Pair,
  parseDocument,
  Scalar,
  stringify,
  type ToStringOptions,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import { joinMerge, mergeLines } from '../base/merge-lines';
import { isRecord, isSameData } from '../base/plain-data';

// Makes a YAML text say something else, and leaves the rest of it as its author wrote it.

type Fields = Record<string, unknown>;

const UNREADABLE = Symbol('unreadable');

function parse(source: string): Document {
  return parseDocument(source, { merge: true });
}

/** An alias whose anchor has been removed has no value. */
function readNode(document: Document, node: unknown): unknown {
  try {
    return isNode(node) ? node.toJS(document) : node;
  } catch {
    return UNREADABLE;
  }
}

function says(source: string, wanted: unknown): boolean {
  const document = parse(source);
  return document.errors.length === 0 && isSameData(readNode(document, document.contents), wanted);
}

function nameOf({ key }: Pair): string {
  return String(isScalar(key) && typeof key.value !== 'symbol' ? key.value : '<<');
}

interface Splice {
  start: number;
  end: number;
  text: string;
}

/** A value on one line, in the quotes that the old one had. */
function spell(value: unknown, old: Scalar, isInFlow: boolean): string {
  const scalar = new Scalar(value);
  if (typeof value === 'string') scalar.type = old.type;
  if (!isInFlow) return stringify(scalar, { lineWidth: 0 }).trimEnd();
  const options = { lineWidth: 0, collectionStyle: 'flow', flowCollectionPadding: false } as const;
  return stringify([scalar], options).trimEnd().slice(1, -1).trim();
}

/** The values of one line that can be swapped for others where they stand. */
function listSplices(source: string, node: unknown, wanted: unknown, isInFlow = false): Splice[] {
  const inner = (child: unknown, value: unknown): Splice[] =>
    listSplices(source, child, value, isInFlow || (isCollection(node) && node.flow));
  if (isMap(node) && isRecord(wanted))
    return node.items.flatMap((pair) => inner(pair.value, wanted[nameOf(pair)]));
  if (isSeq(node) && Array.isArray(wanted) && wanted.length === node.items.length)
    return node.items.flatMap((item, index) => inner(item, wanted[index]));
  const isPlain = ['string', 'number', 'boolean'].includes(typeof wanted);
  if (!isScalar(node) || !node.range || !isPlain || node.value === wanted) return [];
  const [start, end] = node.range;
  const text = spell(wanted, node, isInFlow);
  const hasBreak = [source.slice(start, end), text].some((it) => it.includes('\n'));
  return start === end || hasBreak ? [] : [{ start, end, text }];
}

function spliceValues(source: string, wanted: unknown): string {
  const spliced = listSplices(source, parse(source).contents, wanted).reduceRight(
    (text, splice) => text.slice(0, splice.start) + splice.text + text.slice(splice.end),
    source,
  );
  return parse(spliced).errors.length === 0 ? spliced : source;
}

/** How much two items of a list have in common. */
function likeness(a: unknown, b: unknown): number {
  if (isSameData(a, b)) return 1000;
  if (!isRecord(a) || !isRecord(b)) return 0;
  return Object.keys(a).filter((key) => isSameData(a[key], b[key])).length;
}

/** For each wanted item, the old one that it is an edit of, or -1. The most alike pair up first. */
function matchItems(old: unknown[], wanted: unknown[]): number[] {
  if (old.length === wanted.length) return wanted.map((_, index) => index);
  const candidates = wanted
    .flatMap((item, to) => old.map((it, from) => ({ from, to, score: likeness(it, item) })))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  const matches = wanted.map(() => -1);
  for (const { from, to } of candidates)
    if (matches[to] === -1 && !matches.includes(from)) matches[to] = from;
  return matches.map((from, to) =>
    from === -1 && to < old.length && !matches.includes(to) ? to : from,
  );
}

function updateList(document: Document, list: YAMLSeq, wanted: unknown[]): void {
  const old = list.items;
  const matches = matchItems(
    old.map((item) => readNode(document, item)),
    wanted,
  );
  list.items = matches.map((from) => old[from]);
  for (const [index, item] of wanted.entries())
    list.items[index] = updateNode(document, list.items[index], item);
}

function joinComments(...comments: (string | null | undefined)[]): string | undefined {
  return comments.filter(Boolean).join('\n') || undefined;
}

/** A comment above a key may be about more than that key, so it stays. */
function removePair(map: YAMLMap, pair: Pair): void {
  const at = map.items.indexOf(pair);
  map.items.splice(at, 1);
  const comment = isNode(pair.key) ? pair.key.commentBefore : undefined;
  const next = map.items[at]?.key;
  if (!comment) return;
  if (isNode(next)) next.commentBefore = joinComments(comment, next.commentBefore);
  else map.comment = joinComments(comment, map.comment);
}

function updateMap(document: Document, map: YAMLMap, wanted: Fields): void {
  for (const pair of [...map.items]) {
    const name = nameOf(pair);
    if (Object.hasOwn(wanted, name)) pair.value = updateNode(document, pair.value, wanted[name]);
    else if (name !== '<<') removePair(map, pair);
  }
  const merged = readNode(document, map);
  const isTooMuch = !isRecord(merged) || Object.keys(merged).some((key) => !(key in wanted));
  if (isTooMuch) map.items = map.items.filter((pair) => nameOf(pair) !== '<<');
  const present = readNode(document, map) as Fields;
  for (const [name, value] of Object.entries(wanted))
    if (!isSameData(present[name], value)) map.items.push(document.createPair(name, value));
}

/** The node itself wherever it can hold the wanted value, and otherwise a new one with its comments. */
function updateNode(document: Document, node: unknown, wanted: unknown): unknown {
  if (node !== undefined && isSameData(readNode(document, node), wanted)) return node;
  if (isMap(node) && isRecord(wanted)) updateMap(document, node, wanted);
  else if (isSeq(node) && Array.isArray(wanted)) updateList(document, node, wanted);
  else {
    const fresh = document.createNode(wanted, { aliasDuplicateObjects: false });
    if (!isNode(node)) return fresh;
    const { comment, commentBefore, spaceBefore } = node;
    if (isScalar(node) && isScalar(fresh) && typeof wanted === 'string' && !wanted.includes('\n'))
      fresh.type = node.type;
    const anchor = isAlias(node) ? undefined : node.anchor;
    return Object.assign(fresh, { comment, commentBefore, spaceBefore, anchor });
  }
  return node;
}

/** The indentation that a text has, so that new lines get the same. */
function detectStyle(source: string): ToStringOptions {
  const [, indent = '  '] = /^[^\s#-].*:\s*\n( +)\S/m.exec(source) ?? [];
  return {
    indent: indent.length,
    indentSeq: !/^[^\s#-].*:\s*\n- /m.test(source),
    flowCollectionPadding: /[:-] [[{] \S/.test(source),
    lineWidth: 0,
    nullStr: '',
  };
}

/** The library lays out every line in its own way, so only the lines that the edit changed are taken from it. */
function keepLayout(source: string, before: string, after: string): string {
  const squeeze = (line: string): string => line.replace(/(?<=\S)\s+/g, '');
  const written = new Map(source.split('\n').map((line) => [squeeze(line), line]));
  const asWritten = (text: string): string =>
    text.replace(/.+/g, (line) => written.get(squeeze(line)) ?? line);
  return joinMerge(mergeLines(asWritten(before), asWritten(after), source), () => 'mine');
}

function restructure(source: string, wanted: unknown): string {
  const [before, after] = [parse(source), parse(source)];
  Object.assign(after, { contents: updateNode(after, after.contents, wanted) });
  // The library miswrites some block texts that start with a space, and quotes are safe for all.
  for (const blockQuote of [true, false]) {
    const style = { ...detectStyle(source), blockQuote };
    const whole = after.toString(style);
    const candidates = [keepLayout(source, before.toString(style), whole), whole];
    const rewritten = candidates.find((it) => says(it, wanted));
    if (rewritten !== undefined) return rewritten;
  }
  return stringify(wanted, { lineWidth: 0 });
}

/** `source` must be valid YAML. In `values`, a key that is undefined is left out. */
export function rewriteSource(source: string, values: unknown): string {
  const wanted: unknown = JSON.parse(JSON.stringify(values));
  if (says(source, wanted)) return source;
  const spliced = spliceValues(source.replaceAll('\r\n', '\n'), wanted);
  const rewritten = says(spliced, wanted) ? spliced : restructure(spliced, wanted);
  return source.includes('\r\n') ? rewritten.replaceAll('\n', '\r\n') : rewritten;
}
