// A feature brings its own commands, dialogs and panels. The shell only says where there is room for them.
import type { ComponentType, ReactNode } from 'react';
import { create } from 'zustand';
import type { WornLayer } from '../../atlas/project';
import type { Scope } from '../../atlas/style/edits';
import type { Editor } from '../model/editor';
import type { Command } from '../model/editor';
import type { Asking, Questions } from '../model/questions';
import type { DialogName } from '../model/view';
import { editor } from '../page/editor';
import type { Palette } from './palette';

type Nothing = Record<never, never>;

/** Each place on the screen, with what it tells the parts that are shown there. */
interface Slots {
  preview: { readonly children?: ReactNode };
  toolRail: Nothing;
  left: Nothing;
  allActions: Nothing;
  bottom: Nothing;
  sideTabs: Nothing;
  sidePanels: Nothing;
  petBar: Nothing;
  sheetBar: Nothing;
  overSheet: Nothing;
  onCanvas: { readonly palette: Palette };
  rowMark: { readonly row: number };
  besideRow: { readonly row: number; readonly room: number };
  aboveDetails: Nothing;
  belowDetails: Nothing;
  row: { readonly row: number };
  tools: Nothing;
  toolOptions: Nothing;
  placing: { readonly selected: readonly number[] };
  style: { readonly scope: Scope };
  layer: { readonly layer: WornLayer; readonly cell: number };
  phoneTop: Nothing;
  phone: { readonly row: number };
  otherPetMenu: { readonly petKey: string; readonly leaveFor: (go: () => unknown) => () => void };
}

/** In the order that keys go to them: to the first command that can run. */
export const COMMAND_GROUPS = [
  'general',
  'held',
  'frames',
  'rows',
  'tools',
  'view',
  'timeline',
  'tray',
] as const;

export interface Feature {
  readonly commands?: Partial<Record<(typeof COMMAND_GROUPS)[number], readonly Command[]>>;
  readonly dialogs?: Partial<Record<DialogName, ComponentType<{ onClose: () => void }>>>;
  readonly questions?: { readonly [Kind in keyof Questions]?: ComponentType<Asking<Kind>> };
  readonly slots?: { readonly [Name in keyof Slots]?: ComponentType<Slots[Name]> };
  readonly start?: (editor: Editor) => void;
}

/** None until the workspace's code has come. */
export const useFeatures = create<readonly Feature[]>(() => []);

export function addFeature(feature: Feature): void {
  const features = [...useFeatures.getState(), feature];
  editor.commands = COMMAND_GROUPS.flatMap((group) =>
    features.flatMap(({ commands }) => commands?.[group] ?? []),
  );
  feature.start?.(editor);
  useFeatures.setState(features, true);
}

export function Slot<Name extends keyof Slots>({
  name,
  ...props
}: { readonly name: Name } & Slots[Name]): ReactNode {
  return useFeatures().map(({ slots }, at) => {
    const Shown = slots?.[name] as ComponentType<object> | undefined;
    return Shown && <Shown key={at} {...props} />;
  });
}
