import { Check, Copy } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { msg, Problem, t } from '../../messages';
import { editor } from '../page/editor';
import { Button, IconButton } from '../ui/Button';

interface Props {
  readonly contents: string | Blob;
  readonly label?: string;
  /** With one, the label is shown, on a button of that look. */
  readonly look?: string;
}

const COPIED_MS = 2000;

/** Absent where the browser gives the page no clipboard; what is beside it can still be selected or saved. */
export function CopyButton({ contents, label = t('ui.copy'), look }: Props): ReactNode {
  const [copied, setCopied] = useState<Props['contents'] | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setCopied(null), COPIED_MS);
    return () => clearTimeout(timer);
  }, [copied]);
  if (!navigator.clipboard) return null;
  const copy = async (): Promise<void> => {
    await copyToClipboard(contents);
    setCopied(contents);
  };
  const [icon, text] = copied === contents ? [Check, t('ui.copied')] : [Copy, label];
  return look === undefined ? (
    <IconButton icon={icon} label={text} onPress={() => editor.perform(copy)} />
  ) : (
    <Button look={look} icon={icon} onPress={() => editor.perform(copy)}>
      {text}
    </Button>
  );
}

async function copyToClipboard(contents: string | Blob): Promise<void> {
  try {
    if (typeof contents === 'string') await navigator.clipboard.writeText(contents);
    else await navigator.clipboard.write([new ClipboardItem({ [contents.type]: contents })]);
  } catch {
    throw new Problem(msg('ui.copyRefused'));
  }
}
