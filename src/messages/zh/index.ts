import { kit } from './kit';
import { synonyms } from './synonyms';
import { workspace } from './workspace';
import type { Translation } from '../en';
import { commands } from './commands';
import { common } from './common';
import { cuts } from './cuts';
import { editor } from './editor';
import { hosts } from './hosts';
import { importing } from './importing';
import { lint } from './lint';
import { motion } from './motion';
import { sharing } from './sharing';
import { styling } from './styling';
import { publishing } from './publishing';
import { puppet } from './puppet';
import { stage } from './stage';
import { outfits } from './outfits';

/** Simplified Chinese. It has one plural form, so there are no `_one` keys. */
export const zh: Translation = {
  ...common,
  ...importing,
  ...hosts,
  ...lint,
  ...editor,
  ...commands,
  ...synonyms,
  ...workspace,
  ...sharing,
  ...cuts,
  ...publishing,
  ...puppet,
  ...stage,
  ...motion,
  ...kit,
  ...styling,
  ...outfits,
};
