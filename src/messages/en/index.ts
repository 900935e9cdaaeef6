import { cli } from './cli';
import { commands } from './commands';
import { common } from './common';
import { cuts } from './cuts';
import { editor } from './editor';
import { hosts } from './hosts';
import { importing } from './importing';
import { lint } from './lint';
import { motion } from './motion';
import { sharing } from './sharing';
import { stage } from './stage';

/** All wording. `{{name}}` is a slot; `_one` and `_other` are the plural forms of one key. */
export const en = {
  ...common,
  ...importing,
  ...hosts,
  ...lint,
  ...editor,
  ...commands,
  ...sharing,
  ...cuts,
  ...stage,
  ...motion,
  ...cli,
};

/** Chinese has one plural form, and the command line speaks English. */
export type Translation = Record<Exclude<keyof typeof en, keyof typeof cli | `${string}_one`>, string>;
