import { commands } from './commands';
import { cuts } from './cuts';
import { editor } from './editor';
import { kit } from './kit';

import { motion } from './motion';
import { workspace } from './workspace';

/** What the studio and the command line need, and the viewer does not. Lint and the workspace add their own when they load. */
export const tools = {
  ...editor,
  ...commands,

  ...workspace,
  ...cuts,

  ...motion,
  ...kit,
};
