import { prompts } from './prompts';
import { kit } from './kit';
import { base } from './base';
import { cli } from './cli';
import { commands } from './commands';
import { cuts } from './cuts';
import { editor } from './editor';
import { lint } from './lint';
import { motion } from './motion';
import { stage } from './stage';
import { synonyms } from './synonyms';
import { workspace } from './workspace';

/** All wording. `{{name}}` is a slot; `_one` and `_other` are the plural forms of one key. */
export const en = {
  ...base,
  ...lint,
  ...editor,
  ...commands,
  ...synonyms,
  ...workspace,

  ...cuts,
  ...stage,
  ...motion,
  ...kit,
  ...prompts,
  ...cli,
};

/** Chinese has one plural form, and the command line and the prompts are in English. */
export type Translation = Record<
  Exclude<keyof typeof en, keyof typeof cli | keyof typeof prompts | `${string}_one`>,
  string
>;
