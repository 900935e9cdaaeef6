import type { Command } from '../../model/editor';
import { download } from './download';

export const downloadCommand: Command = {
  label: 'command.download',
  keys: ['$mod+S'],
  inFields: 'always',
  run: (editor) => download(editor, 'ask'),
};
