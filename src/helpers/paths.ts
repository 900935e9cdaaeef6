// Paths of input files. They always use `/`, and are only ever compared, never opened.

export function normalisePath(path: string): string {
  return path
    .split(/[/\\]/)
    .filter((part) => part !== '' && part !== '.')
    .join('/');
}

export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));

/** The name without its extension. The `.5` of `022.5` is not one. */
export const stemOf = (path: string): string => baseName(path).replace(/(?<=.)\.[a-z][a-z0-9]{0,7}$/i, '');

export const isInside = (folder: string, path: string): boolean =>
  folder === '' || path.startsWith(`${folder}/`);
export const relativeTo = (folder: string, path: string): string =>
  folder !== '' && isInside(folder, path) ? path.slice(folder.length + 1) : path;

const collator = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });

/** `2` before `10`, and `wave.png` before `wave (2).png`. */
export function inNaturalOrder(a: string, b: string): number {
  const key = (path: string): string =>
    stemOf(path)
      .replace(/[\s_\-()]+/g, ' ')
      .replace(/ ?(\d+) ?/g, ' $1 ')
      .trim();
  return (
    collator.compare(folderOf(a), folderOf(b)) || collator.compare(key(a), key(b)) || collator.compare(a, b)
  );
}
