import { commands } from './commands';
import { cuts } from './cuts';
import { editor } from './editor';
import { kit } from './kit';
import { lint } from './lint';
import { motion } from './motion';
import { workspace } from './workspace';

/** What the studio and the command line need, and the viewer does not. The workspace adds its own when it loads. */
export const tools = {
  ...lint,
  ...editor,
  ...commands,

  ...workspace,
  ...cuts,

  ...motion,
  ...kit,
};
