// A look needs a pin for each worn thing and a mask for each recoloured part in every frame, and a fit that holds them.
import { inOutfit } from '../atlas/outfits/wear';
import type { Project } from '../atlas/project';
import { withRoomMade } from '../atlas/style/room';
import type { TrackingTools } from '../motion/tracking/followSpot';
import { needsTracking, withLayersTracked } from './trackLayers';
import { needsRegionsFound, withRegionsFound, type RegionTools } from './trackRegions';

type SettlingTools = TrackingTools & RegionTools;

export const needsSettling = (project: Project): boolean =>
  !!project.isFitDue || needsTracking(project) || needsRegionsFound(project);

/** The same project, if its look lacks nothing. */
export async function withStyleSettled(before: Project, tools: SettlingTools): Promise<Project> {
  const project = await withLayersTracked(await withRegionsFound(before, tools), tools);
  return project.isFitDue ? withRoomMade(project, tools.compositor) : project;
}

/** The pet in that outfit, ready to be drawn. */
export const dressedIn = (project: Project, key: number, tools: SettlingTools): Promise<Project> =>
  withStyleSettled(inOutfit(key)(project), tools);
