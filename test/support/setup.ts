import fc from 'fast-check';
import { loadNodeCodecs } from '../../src/node/nodeCodecs';
import '../../src/messages/allWording';

fc.configureGlobal({ seed: 20260101, numRuns: 60 });
loadNodeCodecs();
