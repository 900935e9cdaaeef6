import {
  createScanner,
  getNodeValue,
  parseTree,
  printParseErrorCode,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import { bytesOf } from '../../helpers/bytes';
import { isJsonObject, type JsonObject } from '../../helpers/json';
import { present } from '../../helpers/lists';
import type { SyntaxFlaw } from '../../hosts/packageFacts';
import { msg, Problem, type Message, type PlainKey } from '../../messages';
import type { InputFile } from '../file';
import { inMegabytes, LIMITS } from '../limits';
import { decodeText, notesOnEncoding } from '../text';

export interface ParsedManifest {
  readonly fields: JsonObject;
  readonly flaws: readonly SyntaxFlaw[];
  readonly notes: readonly Message[];
}

const CAUSES: Partial<Record<ReturnType<typeof printParseErrorCode>, PlainKey>> = {
  CommaExpected: 'json.commaExpected',
  ColonExpected: 'json.colonExpected',
  ValueExpected: 'json.valueExpected',
  PropertyNameExpected: 'json.nameExpected',
  CloseBraceExpected: 'json.unclosed',
  CloseBracketExpected: 'json.unclosed',
  UnexpectedEndOfComment: 'json.unclosed',
  UnexpectedEndOfString: 'json.unclosedText',
  InvalidEscapeCharacter: 'json.backslash',
  EndOfFileExpected: 'json.trailingText',
};

/** Reads JSON as people save it, and records each way in which a host's parser would object. */
export async function parseManifest({ path: file, blob }: InputFile): Promise<ParsedManifest> {
  if (blob.size > LIMITS.manifestBytes) {
    throw new Problem(msg('file.tooLarge', { file, most: inMegabytes(LIMITS.manifestBytes) }));
  }
  const { text, encoding } = await decodeText(await bytesOf(blob));
  if (text.trim() === '') throw new Problem(msg('file.empty', { file }));
  if (nestingOf(text) > LIMITS.manifestDepth) {
    throw new Problem(msg('json.tooDeep', { file, most: LIMITS.manifestDepth }));
  }

  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  if (!tree || errors.length > 0) throw brokenAt(file, text, errors[0]);
  // The round trip gives ordinary objects, while a key called `__proto__` stays a key.
  const fields: unknown = JSON.parse(JSON.stringify(getNodeValue(tree)));
  if (!isJsonObject(fields)) throw new Problem(msg('json.notObject', { file }));

  const flaws = present<SyntaxFlaw>([
    encoding === 'utf-8-bom' && 'byteOrderMark',
    !encoding.startsWith('utf-8') && 'encoding',
    failsWith(text, { allowTrailingComma: true, disallowComments: true }) && 'comments',
    failsWith(text, { allowTrailingComma: false }) && 'trailingComma',
  ]);
  const notes = [
    ...notesOnEncoding(file, encoding),
    ...repeatedKeys(tree).map((field) => msg('note.repeatedField', { field })),
  ];
  if (flaws.length > 0)
    notes.unshift(msg('note.syntax', { file, flaws: flaws.map((flaw) => msg(`flaw.${flaw}`)) }));
  return { fields, flaws, notes };
}

function failsWith(text: string, options: Parameters<typeof parseTree>[2]): boolean {
  const errors: ParseError[] = [];
  parseTree(text, errors, options);
  return errors.length > 0;
}

/** Measured apart from parsing, since the parser recurses. */
function nestingOf(text: string): number {
  const scanner = createScanner(text, true);
  let [depth, deepest] = [0, 0];
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const token = text[scanner.getTokenOffset()];
    if (token === '{' || token === '[') deepest = Math.max(deepest, ++depth);
    if (token === '}' || token === ']') depth--;
  }
  return deepest;
}

function repeatedKeys(node: Node): string[] {
  const children = node.children ?? [];
  const keys = node.type === 'object' ? children.map((property) => String(property.children?.[0].value)) : [];
  const seen = new Set<string>();
  return [...keys.filter((key) => seen.has(key) || !seen.add(key)), ...children.flatMap(repeatedKeys)];
}

function brokenAt(file: string, text: string, error: ParseError | undefined): Problem {
  const offset = error?.offset ?? 0;
  const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
  const known = error && CAUSES[printParseErrorCode(error.error)];
  const found = text.slice(offset, offset + Math.min(error?.length ?? 1, 20));
  const quoted = /^['‘’“”]/.test(found) ? msg('json.quotes') : msg('json.unexpected', { found });
  const column = (lines.at(-1)?.length ?? 0) + 1;
  return new Problem(
    msg('json.broken', { file, line: lines.length, column, cause: known ? msg(known) : quoted }),
  );
}
