import fc from 'fast-check';
import { addEnglish } from '../../src/messages';
import { en } from '../../src/messages/en';
import { loadCodecsFromPackages } from '../../scripts/codecs';

addEnglish(en);

fc.configureGlobal({ seed: 20260101, numRuns: 60 });
loadCodecsFromPackages();
