import { FileDown, Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { BLANK_PROJECT } from '../../../atlas/project';
import { saveFile } from '../../../browser/saveFile';
import type { TemplateChoice } from '../../../export/templates/drawTemplate';
import { readFields } from '../../../import/manifest/readFields';
import { msg, say, t } from '../../../messages';
import { prepareBlank } from '../../model/verbs/blank';
import { editor } from '../../page/editor';
import { useWork } from '../../parts/useWork';
import { WorkProgress } from '../../parts/WorkProgress';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { Dialog } from '../../ui/Dialog';
import { Segmented } from '../../ui/Segmented';
import { canLink, linkCommands } from './linkCommands';

const FORMATS = ['psd', 'aseprite', 'png'] as const;
const SCALES = [1, 4];
const FIRST_PENCIL_PX = 5;

async function startBlank(): Promise<void> {
  const [{ details, madeUpId }] = await Promise.all([readFields({}, 1, ''), prepareBlank(editor)]);
  editor.session.start({ ...BLANK_PROJECT, details, madeUpId });
  editor.tools.set(({ sizes }) => ({ tool: 'paint', sizes: { ...sizes, paint: FIRST_PENCIL_PX } }));
  editor.camera.openCell(0);
  editor.view.showTab('inspector');
  // Playing would mostly show the frames that are still empty.
  editor.view.set({ isPlaying: false });
  editor.view.playhead.set(0);
  editor.notices.show({
    kind: 'report',
    title: msg('draw.started'),
    lines: [],
    offers: [{ label: msg('command.animate'), run: () => editor.view.openDialog('animate') }],
    isAboutPet: true,
  });
}

export default function DrawDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [scale, setScale] = useState(1);
  const [hasLooks, setHasLooks] = useState(false);
  const work = useWork();
  const save = (format: TemplateChoice['format']): void =>
    work.start(async (signal) => {
      const bytes = await editor.engine
        .context({ signal })
        .jobs.drawTemplate({ format, scale, layout: hasLooks ? 2 : 1 });
      saveFile(
        `petsmith-${format === 'png' ? 'guide' : 'template'}-${scale}x.${format}`,
        bytes,
        'application/octet-stream',
      );
    });
  return (
    <Dialog title={t('draw.title')} onClose={onClose}>
      <div className="form">
        <h3 className="section-title">{t('draw.here')}</h3>
        <Button icon={Pencil} onPress={() => editor.perform(startBlank)}>
          {t('draw.blank')}
        </Button>
        <h3 className="section-title">{t('draw.elsewhere')}</h3>
        <p className="muted">{t('draw.templateHint')}</p>
        <div className="button-row">
          <Segmented
            label={t('tool.size')}
            value={scale}
            options={SCALES.map((value) => ({ value, label: `${value}×` }))}
            onChange={setScale}
          />
          <Checkbox label={t('draw.withLooks')} isOn={hasLooks} onChange={setHasLooks} />
        </div>
        <div className="button-row">
          {FORMATS.map((format) => (
            <Button key={format} icon={FileDown} isDisabled={work.isBusy} onPress={() => save(format)}>
              {t(`draw.${format}`)}
            </Button>
          ))}
        </div>
        {work.isBusy && <WorkProgress work={work} />}
        {work.problem && (
          <p className="field-error" role="alert">
            {say(work.problem)}
          </p>
        )}
        <h3 className="section-title">{t('linked.title')}</h3>
        <p className="muted">{t(canLink() ? 'linked.hint' : 'linked.needsChromium')}</p>
        <div className="button-row">
          {Object.values(linkCommands).map((command) => (
            <Button
              key={command.label}
              icon={command.icon}
              isDisabled={!canLink()}
              onPress={() => editor.dispatch(command)}
            >
              {t(command.label)}
            </Button>
          ))}
        </div>
      </div>
    </Dialog>
  );
}
