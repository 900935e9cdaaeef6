import { Download } from 'lucide-react';
import { useCallback, useMemo, type DragEvent, type ReactNode } from 'react';
import { saveFile } from '../../../browser/saveFile';
import type { Bytes } from '../../../helpers/bytes';
import { t } from '../../../messages';
import { OWN_PICTURE } from '../../page/dropCatcher';
import { CopyButton } from '../../parts/CopyButton';
import { IconButton } from '../../ui/Button';
interface Props {
  readonly label: string;
  readonly fileName: string;
  readonly png: Bytes;
}

/** A picture to give the generator: copied, saved or dragged out. */
export function Attachment({ label, fileName, png }: Props): ReactNode {
  const blob = useMemo(() => new Blob([png], { type: 'image/png' }), [png]);
  const show = useCallback(
    (image: HTMLImageElement) => {
      const address = (image.src = URL.createObjectURL(blob));
      return () => URL.revokeObjectURL(address);
    },
    [blob],
  );
  const startDrag = ({ dataTransfer, currentTarget }: DragEvent<HTMLImageElement>): void => {
    dataTransfer.setData(OWN_PICTURE, label);
    dataTransfer.setData('DownloadURL', `image/png:${fileName}:${currentTarget.src}`);
  };
  return (
    <figure className="attachment">
      <img ref={show} alt={label} onDragStart={startDrag} />
      <figcaption>
        <span className="one-line">{label}</span>
        <CopyButton contents={blob} label={t('kit.copyPicture', { label })} />
        <IconButton
          icon={Download}
          label={t('kit.savePicture', { label })}
          onPress={() => saveFile(fileName, blob, blob.type)}
        />
      </figcaption>
    </figure>
  );
}
