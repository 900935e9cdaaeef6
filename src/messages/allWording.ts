// Importing this adds the wording that the viewer does without.
import { addEnglish } from '.';
import { en } from './en';

addEnglish(en);
