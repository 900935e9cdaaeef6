// Outfits and extra actions to files. Each is drawn, encoded and let go in turn, so that a full wardrobe takes little memory.
import { isEmptyObject, memoize, partition, range, uniq } from 'es-toolkit';
import pLimit from 'p-limit';
import { dressedIn } from '../arrange/settleStyle';
import { isSpareCell } from '../atlas/actions';
import { copyCells } from '../atlas/edits/cells';
import { cellCount, COLUMNS, LOOK_CELLS, NEUTRAL_CELL } from '../atlas/grid';
import { markOfSheet, outfitName, OWN_LOOK } from '../atlas/outfits/wear';
import type { Outfit, Project } from '../atlas/project';
import { cellName, filledCellsOf, type PetRows } from '../atlas/rows';
import { lookOf } from '../atlas/style/look';
import {
  activityEntry,
  idsOf,
  outfitIdsOf,
  wardrobeField,
  type PackedOutfit,
  type PackedStrip,
} from '../export/wardrobe';
import type { Bytes } from '../helpers/bytes';
import { present } from '../helpers/lists';
import { roundTo } from '../helpers/numbers';
import { isBadFrame, LEAST, MOST, OWN_LOOK_ID } from '../hosts/wardrobe/limits';
import { activityStrip, exactStrip, type Strip } from '../hosts/wardrobe/strip';
import type { Additions } from '../import/parcel';
import { msg, shortList, type Message } from '../messages';
import type { Pixels } from '../pixels/pixels';
import type { Context } from './engine';

/** Who is to get them, and how much of them. */
interface Carrier {
  readonly name: Message;
  readonly stripOf: (pet: PetRows, row: number) => Strip;
  /** A friend's notes go by the cell, so each extra action must stay in its row. */
  readonly namesRows?: boolean;
  readonly isBadFrame?: (frame: Pixels) => boolean;
  readonly mostStripBytes: number;
  readonly mostAllStripBytes: number;
  /** With the pet's own sheet. */
  readonly mostBytes: number;
}

export const TO_OPENPETS: Carrier = {
  name: msg('target.openpets'),
  stripOf: activityStrip,
  isBadFrame,
  mostStripBytes: MOST.stripBytes,
  mostAllStripBytes: MOST.allStripBytes,
  mostBytes: MOST.zipBytes,
};

/** A link or a review page, which a share server or an email has to take. */
export const TO_A_FRIEND: Carrier = {
  name: msg('share.carrier'),
  stripOf: exactStrip,
  namesRows: true,
  mostStripBytes: Infinity,
  mostAllStripBytes: Infinity,
  mostBytes: 18 * 2 ** 20,
};

/** For the manifest, and the zip's own records. */
const SLACK_BYTES = 200_000;
const AT_ONCE = 2;

const mebibytes = (bytes: number): number => roundTo(bytes / 2 ** 20, 1);

function encodedCells(
  project: Project,
  cells: readonly number[],
  columns: number,
  context: Context,
  check?: Carrier['isBadFrame'],
): Promise<Bytes> {
  return context.fileOfCells(project, cells, { columns, isChecked: !!check }, async (jobs) => {
    const drawn = await Promise.all(
      cells.map(async (cell) => (project.cells[cell] ? context.compositor.drawOnce(project, cell) : null)),
    );
    if (check && present(drawn).some(check)) return new Uint8Array();
    const sources = uniq(present(cells.map((cell) => project.cells[cell]?.art.source)));
    const mayBeAsItCame = sources.length === 1 && !cells.some((cell) => lookOf(project, cell));
    return jobs.encodeCells(
      drawn,
      columns,
      mayBeAsItCame ? await context.sources.bytes(sources[0]) : undefined,
    );
  });
}

/** An outfit that was drawn for v1 has no looks, and would vanish whenever the pet looked about. */
function withLooksHeld(project: Project): Project {
  const lacksLooks = project.layout === 2 && LOOK_CELLS.every((cell) => !project.cells[cell]);
  return lacksLooks
    ? copyCells(
        LOOK_CELLS.map(() => NEUTRAL_CELL),
        LOOK_CELLS,
      )(project)
    : project;
}

interface EncodedOutfit extends PackedOutfit {
  /** Null if it has no frames. */
  readonly bytes: Bytes | null;
  /** What is amiss with its frames. */
  readonly losses: readonly Message[];
}

async function encodedOutfit(
  outfit: Outfit,
  id: string,
  dressed: Project,
  context: Context,
): Promise<EncodedOutfit> {
  const [{ svg }, cells, whole] = [outfit, range(cellCount(dressed.layout)), withLooksHeld(dressed)];
  if (svg?.of === markOfSheet(dressed) && !cells.some((cell) => lookOf(dressed, cell)))
    return {
      outfit,
      id,
      path: `outfits/${id}.svg`,
      bytes: await context.sources.bytes(svg.source),
      losses: [],
    };
  const bytes = cells.some((cell) => dressed.cells[cell])
    ? await encodedCells(whole, cells, COLUMNS, context)
    : null;
  const { name } = outfit;
  const gaps = outfit.art
    ? cells.filter((cell) => !whole.cells[cell] && !isSpareCell(whole.layout, cell))
    : [];
  const losses = bytes
    ? present([
        whole !== dressed && msg('loss.outfitLooks', { name }),
        gaps.length > 0 &&
          msg('loss.outfitGaps', { name, cells: shortList(gaps.map((cell) => cellName(whole, cell))) }),
      ])
    : [msg('loss.blankOutfit', { name })];
  return { outfit, id, path: `outfits/${id}.webp`, bytes, losses };
}

/** Takes files for as long as the carrier has room, and says what it left out. */
class Packer {
  readonly files: Record<string, Bytes> = {};
  private readonly losses: Message[] = [];
  /** By the limit that they are past, what was left out. */
  private readonly past = { zip: [] as Message[], strips: [] as Message[] };
  private stripBytes = 0;

  constructor(
    private readonly carrier: Carrier,
    private spentBytes: number,
    private readonly context: Context,
  ) {}

  takesOutfit({ outfit: { name }, path, bytes, losses }: EncodedOutfit): boolean {
    this.losses.push(...losses);
    return !!bytes && this.keep(path, bytes, msg('given.quoted', { name }));
  }

  /** `likeBytes` is the size of the same action in another outfit, which spares encoding one that has no room. */
  async stripOf(
    dressed: Project,
    row: number,
    path: string,
    name: Message,
    likeBytes = 0,
  ): Promise<Strip | undefined> {
    const { carrier } = this;
    const lacksRoom = (bytes: number): boolean => this.stripBytes + bytes > carrier.mostAllStripBytes;
    if (lacksRoom(likeBytes)) return void this.past.strips.push(name);
    if (this.spentBytes + likeBytes > carrier.mostBytes) return void this.past.zip.push(name);
    const strip = carrier.stripOf(dressed, row);
    const bytes = await encodedCells(
      dressed,
      strip.cells,
      strip.cells.length,
      this.context,
      carrier.isBadFrame,
    );
    if (bytes.length === 0) return void this.losses.push(msg('limit.frame', { name, least: LEAST.framePx }));
    if (bytes.length > carrier.mostStripBytes)
      return void this.losses.push(
        msg('limit.strip', { name, most: mebibytes(carrier.mostStripBytes), size: mebibytes(bytes.length) }),
      );
    if (lacksRoom(bytes.length)) return void this.past.strips.push(name);
    if (!this.keep(path, bytes, name)) return undefined;
    this.stripBytes += bytes.length;
    return strip;
  }

  get allLosses(): Message[] {
    const [{ name: host, mostBytes, mostAllStripBytes }, { zip, strips }] = [this.carrier, this.past];
    return present([
      ...this.losses,
      zip.length > 0 &&
        msg('limit.zip', { host, most: Math.round(mebibytes(mostBytes)), names: shortList(zip) }),
      strips.length > 0 &&
        msg('limit.strips', { most: mebibytes(mostAllStripBytes), names: shortList(strips) }),
    ]);
  }

  private keep(path: string, bytes: Bytes, name: Message): boolean {
    const fits = this.spentBytes + bytes.length + SLACK_BYTES <= this.carrier.mostBytes;
    if (!fits) this.past.zip.push(name);
    else [this.files[path], this.spentBytes] = [bytes, this.spentBytes + bytes.length];
    return fits;
  }
}

/** What does not fit is left out, from the last: first the actions in outfits, then outfits, then the actions themselves. */
export async function packAdditions(
  project: Project,
  carrier: Carrier,
  sheetBytes: number,
  context: Context,
): Promise<{ additions?: Additions; losses: Message[] }> {
  const { outfits = [], extras = [] } = project;
  const packer = new Packer(carrier, sheetBytes, context);
  const [outfitIds, extraIds] = [outfitIdsOf(project), idsOf(extras, 'activity')];
  const strips = extras.map((): PackedStrip[] => []);
  const dressed = memoize((key: number) => dressedIn(project, key, context));
  const packStrip = async (at: number, key: number, outfitId: string): Promise<void> => {
    const [{ row, name }, pet, [first]] = [
      extras[at],
      await dressed(key),
      strips[at] as (PackedStrip | undefined)[],
    ];
    if (filledCellsOf(pet, row).length === 0) return;
    const path = `activities/${extraIds[at]}${first ? `.${outfitId}` : ''}.webp`;
    const named =
      key === OWN_LOOK
        ? msg('given.quoted', { name })
        : msg('extra.inOutfit', { name, outfit: outfitName(project, key) });
    const strip = await packer.stripOf(pet, row, path, named, first && packer.files[first.path].length);
    if (strip) strips[at].push({ ...strip, outfitId, path });
  };
  for (const [at, { firstIn }] of extras.entries()) if (!firstIn) await packStrip(at, OWN_LOOK, OWN_LOOK_ID);
  const encoded = await pLimit(AT_ONCE).map(outfits, async (outfit, at) =>
    encodedOutfit(outfit, outfitIds[at], await dressed(outfit.key), context),
  );
  const packed = encoded.filter((outfit) => packer.takesOutfit(outfit));
  const looks = [
    { key: OWN_LOOK, id: OWN_LOOK_ID },
    ...packed.map(({ outfit: { key }, id }) => ({ key, id })),
  ];
  for (const [at, { firstIn }] of extras.entries())
    for (const { key, id } of partition(looks, (look) => look.key === firstIn).flat())
      if (key !== OWN_LOOK || firstIn) await packStrip(at, key, id);

  const activities = extras.flatMap((extra, at) =>
    strips[at].length > 0
      ? [{ ...activityEntry(extra, extraIds[at], strips[at]), ...(carrier.namesRows && { row: extra.row }) }]
      : [],
  );
  const fields = { ...wardrobeField(project, packed), ...(activities.length > 0 && { activities }) };
  return {
    additions: isEmptyObject(fields) ? undefined : { fields, files: packer.files },
    losses: packer.allLosses,
  };
}
