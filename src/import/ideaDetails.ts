// What a pet is called until the artist says.
import { PORTABLE_LENGTHS, shorten } from '../atlas/edits/details';
import type { Idea } from '../atlas/project';
import type { JsonObject } from '../helpers/json';

const MOST_NAME_WORDS = 3;

/** “A sleepy green frog with a hat” is a Sleepy Green Frog, and “a fox called Ember” is Ember. */
export function nameFromIdea(description: string): string {
  const given = /(?:\b(?:called|named)\s+(?=["“']?\p{Lu})|名叫|叫做)["“']?([\p{L}\p{N}-]+)/u.exec(
    description,
  )?.[1];
  const [subject] = description
    .trim()
    .replace(/^(an?|the|my)\s+/i, '')
    .split(/[.;:!?，。；！？\n]|\s(?:with|who|that|which|in|on|wearing|holding|made|from|called|named)\s/i);
  const words = subject
    .split(/[\s,]+/)
    .filter(Boolean)
    .slice(-MOST_NAME_WORDS);
  return given ?? words.map((word) => word.replace(/^\p{L}/u, (letter) => letter.toUpperCase())).join(' ');
}

export function detailsFromIdea({ description }: Idea, name: string): JsonObject {
  return {
    displayName: shorten(name, PORTABLE_LENGTHS.displayName),
    description: shorten(description.trim().replace(/\s+/g, ' '), PORTABLE_LENGTHS.description),
  };
}
