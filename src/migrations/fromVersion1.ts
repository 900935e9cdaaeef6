// Version 1 kept one name, one set of cuts and the tags for each hash, and read every file by the first edition.
import { z } from 'zod';

const tag = z.object({ name: z.string(), pages: z.array(z.int()) });
const source = z.looseObject({ name: z.string(), tags: z.array(tag).optional() });
const frame = z.looseObject({
  name: z.string(),
  art: z.looseObject({ source: z.string(), page: z.int().optional() }),
});

/** Only what changes is looked at here. The rest is checked once it is up to date. */
const version1 = z.looseObject({
  sources: z.record(z.string(), source),
  cells: z.array(frame.nullable()),
  parkedNeutral: frame.nullable(),
  tray: z.array(frame),
});

type OldFrame = z.infer<typeof frame>;

export function fromVersion1(stored: unknown): unknown {
  const { sources, cells, parkedNeutral, tray, ...rest } = version1.parse(stored);
  const takes = new Map<string, { id: number }>();
  const withTake = (old: OldFrame | null): unknown => {
    if (!old) return null;
    const take = takeBehind(old, source.parse(sources[old.art.source]));
    const key = `${old.art.source} ${take.name}`;
    const id = takes.get(key)?.id ?? takes.size + 1;
    takes.set(key, { id, ...take });
    return { ...old, take: id, art: { ...old.art, edition: 1 } };
  };
  const frames = {
    cells: cells.map(withTake),
    parkedNeutral: withTake(parkedNeutral),
    tray: tray.map(withTake),
  };
  return { ...rest, ...frames, version: 2, takes: [...takes.values()] };
}

function takeBehind({ name: frameName, art }: OldFrame, { tags = [], ...file }: z.infer<typeof source>) {
  const holders = tags.filter(({ pages }) => pages.includes(art.page ?? 0));
  const holder = holders.find(({ name }) => frameName.endsWith(`/${name}`)) ?? holders.at(0);
  // A cut frame is named after its file, which tells apart the same bytes under two names.
  const fileName = file.cutting ? frameName : file.name;
  return {
    name: holder ? `${fileName}/${holder.name}` : fileName,
    pictures: [{ ...file, name: fileName, source: art.source, edition: 1 }],
    ...(holder && { pages: holder.pages }),
  };
}
