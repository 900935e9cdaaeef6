// The names that `frames` writes: `00-00.png`, `00-01.png` and so on, by row and position.
import { readdir } from 'node:fs/promises';
import { resolve } from 'node:path';

const DIGITS = [2, 3, 4];

const padded = (number: number, digits: number): string => String(number).padStart(digits, '0');
const digitsFor = (count: number): number => Math.max(DIGITS[0], String(count - 1).length);

export function frameFileName(row: number, rows: number, at: number, count: number): string {
  return `${padded(row, digitsFor(rows))}-${padded(at, digitsFor(count))}.png`;
}

/** A run counts up from zero in each row, so the artist's own `01-01.png` or `12-25.png` is not one of them. */
export async function framesOfEarlierRuns(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  const names = entries.filter((entry) => entry.isFile()).map(({ name }) => name);
  const inRow = (prefix: string): string[] => {
    const row = names.filter((name) => new RegExp(`^${prefix}-\\d{2,4}\\.png$`).test(name));
    if (!row.some((name) => /-0+\./.test(name))) return [];
    // The artist may have deleted a few frames, but not so many that the numbers are far beyond the count.
    return row.filter((name) => parseInt(name.slice(prefix.length + 1)) < 2 * row.length + 2);
  };
  const found: string[] = [];
  for (const digits of DIGITS)
    for (let row = 0; inRow(padded(row, digits)).length > 0; row++) found.push(...inRow(padded(row, digits)));
  return found.map((name) => resolve(folder, name));
}
