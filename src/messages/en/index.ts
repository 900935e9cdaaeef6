import { base } from './base';
import { cli } from './cli';
import { lint } from './lint';
import { prompts } from './prompts';
import { synonyms } from './synonyms';
import { publishing } from './publishing';
import { puppet } from './puppet';
import { stage } from './stage';
import { styling } from './styling';
import { tools } from './tools';
import { outfits } from './outfits';

/** All wording. `{{name}}` is a slot; `_one` and `_other` are the plural forms of one key. */
export const en = {
  ...base,
  ...tools,
  ...lint,
  ...publishing,
  ...puppet,
  ...stage,
  ...styling,
  ...outfits,
  ...synonyms,
  ...prompts,
  ...cli,
};

/** Chinese has one plural form, and the command line and the prompts are in English. */
export type Translation = Record<
  Exclude<keyof typeof en, keyof typeof cli | keyof typeof prompts | `${string}_one`>,
  string
>;
