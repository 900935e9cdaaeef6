import { Check, Copy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t } from '../../messages';
import { IconButton } from './Button';

/** Absent where the browser gives the page no clipboard; the text beside it can still be selected. */
export function CopyButton({ text }: { readonly text: string }): ReactNode {
  const [copied, setCopied] = useState<string | null>(null);
  if (!navigator.clipboard) return null;
  const copy = (): void =>
    void navigator.clipboard.writeText(text).then(
      () => setCopied(text),
      () => setCopied(null),
    );
  return (
    <IconButton
      icon={copied === text ? Check : Copy}
      label={t(copied === text ? 'ui.copied' : 'ui.copy')}
      onPress={copy}
    />
  );
}
