import { difference, partition } from 'es-toolkit';
import { ACTIONS, rowOfAction, type Action, type SideRun } from '../atlas/actions';
import { isCellOf, LOOK_CELLS, LOOK_STEP_DEGREES, NEUTRAL_CELL, ROWS } from '../atlas/grid';
import { groupBy } from '../helpers/lists';
import {
  ACTION_WORDS,
  COMPASS_WORDS,
  END_ON_WORDS,
  GAIT_WORDS,
  GUESSED_WORDS,
  LOOK_WORDS,
  NEUTRAL_WORDS,
  PLAIN_WORDS,
  SIDE_WORDS,
  WEAK_WORDS,
} from './actionWords';
import { folderOf, stemOf } from '../helpers/paths';

/** Where a picture's name says it belongs. `looks` means "somewhere in the sweep, in file order". */
export type Destination = { row: number } | { cell: number } | 'looks' | null;

const UNSPACED_WORDS = [ACTION_WORDS, GUESSED_WORDS, SIDE_WORDS, { LOOK_WORDS }]
  .flatMap((lists) => Object.values(lists).flat())
  .filter((word) => !/[a-z]/.test(word))
  .sort((a, b) => b.length - a.length);
/** Chinese, Japanese and Korean join their words, so the known ones are picked out of the running text, longest first. */
const WORD = new RegExp(`${UNSPACED_WORDS.join('|')}|[a-z]+|\\d+(?:\\.\\d+)?`, 'g');
const [ANY_SIDE, ANY_ACTION] = [SIDE_WORDS, ACTION_WORDS].map((lists) =>
  Object.values(lists).flat().join('|'),
);
/** `leftwalk` and `walkleft`. */
const JOINED_SIDE = new RegExp(`^(${ANY_SIDE})(${ANY_ACTION})$|^(${ANY_ACTION})(${ANY_SIDE})$`);

function wordsOf(name: string): string[] {
  const words =
    name
      .normalize('NFKC')
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .toLowerCase()
      .match(WORD) ?? [];
  return words.flatMap((word) => JOINED_SIDE.exec(word)?.slice(1).filter(Boolean) ?? word);
}

const actionOfWord = (word: string): Action | undefined =>
  ACTIONS.find((action) => ACTION_WORDS[action].includes(word));

/** The action, if that and a number are all that the name says. */
export function actionNamed(name: string): Action | undefined {
  const words = wordsOf(name);
  const sides = Object.values(SIDE_WORDS).flat();
  return words.every((word) => actionOfWord(word) ?? (sides.includes(word) || /^\d/.test(word)))
    ? actionIn(words, [])
    : undefined;
}

export const actionWordIn = (path: string): string => namesIn(path).flat().findLast(actionOfWord) ?? '';

/** Whether the nearest name that holds an action word has one of this gait's. */
export const speaksOf = (gait: keyof typeof GAIT_WORDS, path: string): boolean =>
  GAIT_WORDS[gait].includes(actionWordIn(path));

/** Whether the action word in a lone animation's name describes its subject, as in `sad-cloud`. */
export function namesPet(path: string): boolean {
  const words = namesIn(path).findLast((part) => part.some(actionOfWord)) ?? [];
  const from = words.findLastIndex(actionOfWord);
  return from >= 0 && words.slice(from).some((word) => !actionOfWord(word) && !PLAIN_WORDS.includes(word));
}

/** The words of each part of a path, without its numbers. */
const namesIn = (path: string): string[][] =>
  path.split('/').map((part) => wordsOf(stemOf(part)).filter((word) => !/^\d/.test(word)));

const isGuessed = (word: string): boolean =>
  Object.values(GUESSED_WORDS).some((words) => words.includes(word));

/** How many words the name has beside its action. `idle_look` is a variant of `idle`. */
export function qualifiersIn(path: string): number {
  const isAction = (word: string): boolean => !!actionOfWord(word) || isGuessed(word);
  const words = namesIn(path).findLast((part) => part.some(isAction)) ?? [];
  return Math.max(0, words.filter((word) => !PLAIN_WORDS.includes(word)).length - 1);
}

/** For each path, the words of its nearest name that the others do not all have. */
export function ownWordsOf(paths: readonly string[]): string[][] {
  const isTelling = (word: string): boolean => !['frame', 'frames', 'sprite'].includes(word);
  const names = paths.map(
    (path) =>
      namesIn(path)
        .map((part) => part.filter(isTelling))
        .findLast(({ length }) => length > 0) ?? [],
  );
  const shared = names[0].filter((word) => names.every((words) => words.includes(word)));
  return names.map((words) => difference(words, shared));
}

/** The run that each is, if its name is nothing but a direction, as in a game's `left1` or `hero-down`. */
export function walksByHeading(paths: readonly string[]): (SideRun | undefined)[] {
  const [ownWords, headings] = [ownWordsOf(paths), Object.values({ ...SIDE_WORDS, ...END_ON_WORDS }).flat()];
  const walks = ownWords.map(([word, ...more]) =>
    more.length === 0 && headings.includes(word)
      ? SIDE_WORDS.left.includes(word)
        ? 'running-left'
        : 'running-right'
      : undefined,
  );
  return walks.some((walk, at) => walk && namesSide(paths[at])) ? walks : paths.map(() => undefined);
}

export const namesSide = (path: string): boolean =>
  namesIn(path)
    .slice(-2)
    .flat()
    .some((word) => Object.values(SIDE_WORDS).flat().includes(word));

/** The last action word wins, so that `review-owl-idle` is idle. */
function actionIn(words: readonly string[], wordsBelow: readonly string[]): Action | undefined {
  const action = partition(words, (word) => WEAK_WORDS.includes(word))
    .flat()
    .map(actionOfWord)
    .findLast(Boolean);
  if (action !== 'running' && action !== 'running-right') return action;
  const mentions = (side: readonly string[]): boolean =>
    [...words, ...wordsBelow].some((word) => side.includes(word));
  if (mentions(SIDE_WORDS.left)) return 'running-left';
  return mentions(SIDE_WORDS.right) ? 'running-right' : action;
}

/** The look that a name's last number means as an angle: `022.5`, `22_5`, `023` or `90deg`. */
function lookByAngle(path: string): number | undefined {
  const angle = /(\d+)([._,-]5)?\D*$/.exec(stemOf(path));
  if (!angle) return undefined;
  const degrees = Number(angle[1]) + (angle[2] ? 0.5 : 0);
  const step = Math.round(degrees / LOOK_STEP_DEGREES);
  const isClose = Math.abs(degrees - step * LOOK_STEP_DEGREES) <= 0.5 && (!angle[2] || step % 2 === 1);
  return isClose ? LOOK_CELLS[step] : undefined;
}

function lookByCompass(words: readonly string[]): number | undefined {
  const heading = ['up', 'down', 'left', 'right'].filter((word) => words.includes(word)).join(' ');
  const point = COMPASS_WORDS.indexOf(heading);
  return point < 0 ? undefined : LOOK_CELLS[point * 2];
}

/** What one part of a path says, given the parts below it. */
function destinationIn([words, ...partsBelow]: readonly string[][]): Destination {
  const below = partsBelow.flat();
  // As Petsmith names a frame that it saves.
  const saved = Number(/\bcell (\d+)/.exec(words.join(' '))?.[1]);
  if (isCellOf(2, saved) && words.some((word) => actionOfWord(word) ?? LOOK_WORDS.includes(word)))
    return { cell: saved };
  if (words.some((word) => NEUTRAL_WORDS.includes(word))) return { cell: NEUTRAL_CELL };
  const action = /\blook row \d/.test(words.join(' ')) ? undefined : actionIn(words, below);
  if (action) return { row: rowOfAction(action) };
  if (!words.some((word) => LOOK_WORDS.includes(word))) return null;
  const row = Number(/\brow (\d+)/.exec([...words, ...below].join(' '))?.[1]);
  if (row >= ROWS[1] && row < ROWS[2]) return { row };
  const cell = lookByCompass(partsBelow.at(-1) ?? words);
  return cell === undefined ? 'looks' : { cell };
}

/** Every part of the path that names a destination, nearest to the file first. */
function claimsOn(path: string): { by: string; destination: Destination }[] {
  const parts = path.split('/');
  const words = parts.map((part) => wordsOf(stemOf(part)));
  return parts
    .map((_, depth) => ({
      by: parts.slice(0, depth + 1).join('/'),
      destination: destinationIn(words.slice(depth)),
    }))
    .filter(({ destination }) => destination)
    .reverse();
}

/** The nearest name decides. A folder that holds other actions, like `review-owl`, names the pet instead. */
function destinationsByWords(paths: readonly string[]): Map<string, Destination> {
  const claims = paths.map(claimsOn);
  const overruled = new Set(
    claims.flatMap(([nearest, ...outer]) =>
      outer
        .filter(({ destination }) => JSON.stringify(destination) !== JSON.stringify(nearest.destination))
        .map(({ by }) => by),
    ),
  );
  return new Map(
    paths.map((path, at) => [path, claims[at].find(({ by }) => !overruled.has(by))?.destination ?? null]),
  );
}

/** The word that suggests an action, in a path that names none outright. */
export function guessIn(path: string): { word: string; action: Action } | undefined {
  if (claimsOn(path).length > 0) return undefined;
  // Further up, a word is more likely part of the pet's name.
  const words = path
    .split('/')
    .slice(-2)
    .flatMap((part) => wordsOf(stemOf(part)));
  return words
    .flatMap((word) =>
      ACTIONS.filter((action) => GUESSED_WORDS[action]?.includes(word)).map((action) => ({ word, action })),
    )
    .at(-1);
}

/** Where each picture goes. They are judged together, because `045` may be an angle or just the 46th. */
export function destinationsOf(paths: readonly string[]): Destination[] {
  const destinations = destinationsByWords(paths);
  const mayBeAngle = (path: string): boolean =>
    destinations.get(path) === 'looks' ||
    (!destinations.get(path) && /^[\d._,-]+\s*(deg|°)?$/i.test(stemOf(path)));
  const undecided = paths.filter(mayBeAngle);

  for (const siblings of groupBy(undecided, folderOf).values()) {
    const cells = siblings.map(lookByAngle);
    const areAngles =
      cells.every((cell) => cell !== undefined) && cells.some((cell) => cell !== LOOK_CELLS[0]);
    if (areAngles) siblings.forEach((path, at) => destinations.set(path, { cell: cells[at] }));
  }
  return paths.map((path) => destinations.get(path) ?? null);
}

/** The same for pictures whose names differ only by a number. */
export function sequenceOf(path: string): string {
  return `${folderOf(path)}/${stemOf(path).replace(/[\d\s_()-]+/g, '')}`.toLowerCase();
}

/** Whether the name says that the figure faces toward or away from the viewer. */
export function facesEndOn(path: string): keyof typeof END_ON_WORDS | undefined {
  const words = namesIn(path).findLast(({ length }) => length > 0) ?? [];
  return (['front', 'back'] as const).find((way) => words.some((word) => END_ON_WORDS[way].includes(word)));
}

/** A kit's or hatch-pet's picture of the character at rest. It is idle, unless idle has been drawn too. */
export const isBaseName = (path: string): boolean => /^(canonical-)?base$/i.test(stemOf(path));
