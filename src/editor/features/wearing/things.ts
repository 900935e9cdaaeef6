// The things that come with the studio.
import type { Perch } from '../../../arrange/putOn';
import type { PlainKey } from '../../../messages';
import beanie from './things/beanie.svg?no-inline';
import crown from './things/crown.svg?no-inline';
import glasses from './things/glasses.svg?no-inline';
import laptop from './things/laptop.svg?no-inline';
import partyHat from './things/party-hat.svg?no-inline';
import question from './things/question.svg?no-inline';
import scarf from './things/scarf.svg?no-inline';
import sweat from './things/sweat.svg?no-inline';
import topHat from './things/top-hat.svg?no-inline';

export interface OwnThing {
  readonly name: PlainKey;
  readonly address: string;
  readonly perch: Perch;
  readonly staysReadable?: boolean;
}

export const THINGS: readonly OwnThing[] = [
  { name: 'thing.topHat', address: topHat, perch: 'crown' },
  { name: 'thing.partyHat', address: partyHat, perch: 'crown' },
  { name: 'thing.beanie', address: beanie, perch: 'crown' },
  { name: 'thing.crown', address: crown, perch: 'crown' },
  { name: 'thing.glasses', address: glasses, perch: 'eyes' },
  { name: 'thing.scarf', address: scarf, perch: 'neck' },
  { name: 'thing.question', address: question, perch: 'above', staysReadable: true },
  { name: 'thing.sweat', address: sweat, perch: 'temple' },
  { name: 'thing.laptop', address: laptop, perch: 'lap' },
];
