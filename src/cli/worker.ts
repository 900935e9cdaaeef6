import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { parentPort } from 'node:worker_threads';
import { JOBS } from '../jobs/jobs';
import { serveJobs } from '../jobs/serveJobs';
import { loadNodeCodecs } from '../node/nodeCodecs';

loadNodeCodecs();
// Decoders grumble about damaged files on the console, which would come before our plain message.
console.log = () => undefined;
if (parentPort) serveJobs(JOBS, nodeEndpoint(parentPort));
