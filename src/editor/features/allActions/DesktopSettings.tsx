import { attemptAsync } from 'es-toolkit';
import { ImagePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import type { PlayingTarget } from '../../../hosts/target';
import { HOSTS } from '../../../hosts/targets/hosts';
import type { InputFile } from '../../../import/file';
import { msg, Problem, say, t } from '../../../messages';
import { editor } from '../../page/editor';
import { IconButton } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { Segmented } from '../../ui/Segmented';
import { Select } from '../../ui/Select';

const DESKTOPS = ['light', 'dark', 'busy'] as const;

/** The artist's own picture. It may well be private, so it lasts only as long as the tab. */
export const useOwnDesktop = create<{ readonly address?: string }>(() => ({}));

async function chooseOwnDesktop(): Promise<void> {
  const [file] = (await editor.host.askForFiles({ multiple: false })) as (InputFile | undefined)[];
  if (!file) return;
  const [, picture] = await attemptAsync(() => createImageBitmap(file.blob));
  if (!picture) throw new Problem(msg('allActions.noPicture', { file: file.path }));
  picture.close();
  URL.revokeObjectURL(useOwnDesktop.getState().address ?? '');
  useOwnDesktop.setState({ address: URL.createObjectURL(file.blob) });
  editor.screen.set({ desktop: 'own' });
}

interface Props {
  readonly host: PlayingTarget;
  readonly desktop: string;
  readonly isRealSize: boolean;
}

export function DesktopSettings({ host, desktop, isRealSize }: Props): ReactNode {
  return (
    <div className="form desktop-settings">
      <Select<string>
        label={t('allActions.host')}
        value={host.id}
        options={HOSTS.map(({ id, name }) => ({ value: id, label: say(name) }))}
        onChange={(id) => editor.screen.set({ host: id })}
      />
      <div className="field">
        <span className="field-label" aria-hidden>
          {t('allActions.desktop')}
        </span>
        <div className="desktop-choices">
          <Segmented<string>
            label={t('allActions.desktop')}
            value={desktop}
            options={DESKTOPS.map((value) => ({
              value,
              label: t(`allActions.${value}`),
              face: <span className="swatch" data-desktop={value} />,
            }))}
            onChange={(next) => editor.screen.set({ desktop: next })}
          />
          <IconButton
            icon={ImagePlus}
            label={t('allActions.own')}
            aria-pressed={desktop === 'own'}
            onPress={() => editor.perform(chooseOwnDesktop)}
          />
        </div>
      </div>
      <Checkbox
        label={t('allActions.realSize')}
        isOn={isRealSize}
        onChange={(isOn) => editor.screen.set({ isRealSize: isOn })}
      />
    </div>
  );
}
