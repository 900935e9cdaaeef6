import { useState, type FormEvent, type ReactNode } from 'react';
import { t } from '../../../messages';
import { importAddress } from '../../model/verbs/importAddress';
import { editor } from '../../page/editor';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { TextField } from '../../ui/TextField';

export default function AddressDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [address, setAddress] = useState('');
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    onClose();
    void importAddress(editor, address.trim());
  };
  return (
    <Dialog title={t('import.fromAddress')} onClose={onClose}>
      <form className="form" onSubmit={submit}>
        <TextField
          label={t('hosted.address')}
          hint={t('import.addressHint')}
          value={address}
          onChange={setAddress}
          autoFocus
        />
        <Button look="primary" type="submit" isDisabled={address.trim() === ''}>
          {t('command.import')}
        </Button>
      </form>
    </Dialog>
  );
}
