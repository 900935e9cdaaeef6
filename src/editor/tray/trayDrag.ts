// A drop target may not read a drag's data until the drop, but the sheet shows where frames would land.
let dragged: readonly number[] = [];

/** The positions of the tray frames that are being dragged. */
export const draggedFromTray = (): readonly number[] => dragged;

export function setDraggedFromTray(positions: readonly number[]): void {
  dragged = positions;
}
