import { clamp } from 'es-toolkit';
import { useCallback, useEffect, type ReactNode } from 'react';
import { Panel, Separator, usePanelRef, type PanelSize } from 'react-resizable-panels';
import { t } from '../../messages';
import type { PanelName } from '../model/screen';
import { editor } from '../page/editor';
import { useIsFolded } from '../page/hooks';
import { CommandButton } from './CommandButton';

const FOLDED_PX = 36;

/** `usual` grows with the window. */
const SIZES_PX: Record<PanelName, { least: number; usual: () => number; most: number }> = {
  tray: { least: 140, usual: () => clamp(0.125 * innerWidth, 160, 260), most: 440 },
  timeline: { least: 124, usual: () => clamp(0.16 * innerHeight, 140, 200), most: 260 },
  side: { least: 264, usual: () => clamp(0.2 * innerWidth, 300, 400), most: 560 },
};

/** A panel that is resized by its edge, and folds. Both are remembered. */
export function Dock({
  name,
  children,
}: {
  readonly name: PanelName;
  readonly children: ReactNode;
}): ReactNode {
  const { least, usual, most } = SIZES_PX[name];
  const [panel, isFolded] = [usePanelRef(), useIsFolded(name)];
  const sizeNow = useCallback(
    (): number =>
      editor.screen.state.folded.includes(name) ? FOLDED_PX : (editor.screen.state.sizesPx[name] ?? usual()),
    [name, usual],
  );
  useEffect(() => {
    // After the group has measured itself, which it has not when a panel has just joined it.
    const frame = requestAnimationFrame(() => panel.current?.resize(sizeNow()));
    return () => cancelAnimationFrame(frame);
  }, [isFolded, panel, sizeNow]);

  // Unfolding passes through the least size, which the artist did not choose.
  const remember = ({ inPixels }: PanelSize, _: unknown, before: PanelSize | undefined): void => {
    if (before && Math.min(inPixels, before.inPixels) >= least - 1)
      editor.screen.set(({ sizesPx }) => ({ sizesPx: { ...sizesPx, [name]: Math.round(inPixels) } }));
  };
  const edge = <Separator className="dock-edge" disabled={isFolded} aria-label={t(`resize.${name}`)} />;
  return (
    <>
      {name !== 'tray' && edge}
      <Panel
        id={name}
        panelRef={panel}
        defaultSize={sizeNow()}
        minSize={isFolded ? FOLDED_PX : least}
        maxSize={isFolded ? FOLDED_PX : most}
        groupResizeBehavior="preserve-pixel-size"
        onResize={remember}
      >
        {children}
      </Panel>
      {name === 'tray' && edge}
    </>
  );
}

/** All that is left of a folded panel. */
export function Rail({ name }: { readonly name: PanelName }): ReactNode {
  return (
    <div className="rail">
      <CommandButton command={`fold.${name}`} />
    </div>
  );
}
