// A Shimeji is a folder of shime1.png to shime46.png, with its actions listed in an XML file, in Japanese or English.
import { uniqBy } from 'es-toolkit';
import type { Action } from '../../atlas/actions';
import { groupBy, present } from '../../helpers/lists';
import { msg, Problem } from '../../messages';
import { readBytes } from '../file';
import type { Entry } from '../inputFile';
import { LIMITS } from '../limits';
import { baseName, folderOf } from '../../helpers/paths';
import type { ReadTake } from '../take';
import { decodeText } from '../text';

const POSE_FILE = /^shime(\d+)\.png$/i;
const LEAST_POSES = 4;

/** The usual pose numbers, for a pack that lacks the action or the list. A Shimeji faces left. */
const MAPPING: readonly { action: Action; names: readonly string[]; poses: readonly number[] }[] = [
  { action: 'idle', names: ['立つ', 'Stand'], poses: [1] },
  { action: 'running-left', names: ['歩く', 'Walk'], poses: [1, 2, 1, 3] },
  { action: 'waving', names: [], poses: [5, 1, 6, 1] },
  { action: 'jumping', names: [], poses: [1, 22, 22, 22, 1] },
  { action: 'failed', names: ['転ぶ', 'Tripping'], poses: [19, 18, 20, 20, 19] },
  { action: 'waiting', names: ['足をぶらぶらさせる', 'SitAndDangleLegs'], poses: [31, 32, 31, 33] },
  {
    action: 'review',
    names: ['座って首が回る', 'SitAndSpinHeadAction'],
    poses: [26, 15, 27, 16, 28, 17, 29, 11],
  },
];

export const isShimejiList = ({ path }: Entry): boolean => /^(actions|動作)\.xml$/i.test(baseName(path));

type XmlNode = Record<string, unknown>;

function descendants(node: unknown, tags: readonly string[]): XmlNode[] {
  if (typeof node !== 'object' || node === null) return [];
  return Object.entries(node).flatMap(([tag, child]: [string, unknown]) =>
    tags.includes(tag) ? ([child].flat() as XmlNode[]) : descendants(child, tags),
  );
}

/** The pictures of each action that the list names. */
async function listedPoses(list: Entry | undefined): Promise<Map<unknown, string[]>> {
  if (!list || list.blob.size > LIMITS.manifestBytes) return new Map();
  const { XMLParser } = await import('fast-xml-parser');
  const { text } = await decodeText(await readBytes(list));
  try {
    const actions = descendants(
      new XMLParser({ ignoreAttributes: false, attributeNamePrefix: '', processEntities: false }).parse(text),
      ['動作', 'Action'],
    );
    return new Map(
      actions.map((action) => [
        action['名前'] ?? action.Name,
        descendants(action, ['ポーズ', 'Pose']).map((pose) => baseName(String(pose['画像'] ?? pose.Image))),
      ]),
    );
  } catch {
    throw new Problem(msg('image.damaged', { file: list.path, format: 'XML' }));
  }
}

/** The folder of each character. A pack may hold several. */
export function shimejiFolders(paths: readonly string[]): string[] {
  const byFolder = groupBy(
    paths.filter((path) => POSE_FILE.test(baseName(path))),
    folderOf,
  );
  return [...byFolder].filter(([, poses]) => poses.length >= LEAST_POSES).map(([folder]) => folder);
}

/** Gathers a Shimeji's single poses into a take for each action. Other takes pass through. */
export async function gatherShimeji(
  takes: readonly ReadTake[],
  list: Entry | undefined,
): Promise<readonly ReadTake[]> {
  const [folder] = shimejiFolders(takes.map(({ name }) => name)) as (string | undefined)[];
  if (folder === undefined) return takes;
  const listed = await listedPoses(list);
  const poseIn = (file: string): ReadTake | undefined =>
    takes.find(
      ({ name }) => folderOf(name) === folder && baseName(name).toLowerCase() === file.toLowerCase(),
    );
  const used = new Set<ReadTake>();
  const gathered = MAPPING.flatMap(({ action, names, poses }): ReadTake[] => {
    const files =
      names.map((name) => listed.get(name)).find((found) => found?.length) ??
      poses.map((pose) => `shime${pose}.png`);
    const found = present(files.map(poseIn));
    if (found.length < files.length) return [];
    for (const pose of found) used.add(pose);
    return [
      {
        name: `${folder}/${action}`,
        kind: 'clip',
        isProposed: true,
        pictures: uniqBy(
          found.flatMap(({ pictures }) => pictures),
          ({ source }) => source,
        ),
        lines: [found.map(({ lines }) => ({ ...lines[0][0], line: action }))],
      },
    ];
  });
  return [...gathered, ...takes.filter((take) => !used.has(take))];
}
