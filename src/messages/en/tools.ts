import { commands } from './commands';
import { cuts } from './cuts';
import { editor } from './editor';
import { kit } from './kit';
import { lint } from './lint';
import { motion } from './motion';
import { stage } from './stage';
import { workspace } from './workspace';

/** What the studio and the command line need, and the viewer does not. */
export const tools = {
  ...lint,
  ...editor,
  ...commands,

  ...workspace,
  ...cuts,
  ...stage,
  ...motion,
  ...kit,
};
