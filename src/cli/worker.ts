import { parentPort } from 'node:worker_threads';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { serveJobs } from '../jobs/serveJobs';
import { loadNodeCodecs } from './nodeCodecs';

if (parentPort) serveJobs(nodeEndpoint(parentPort), loadNodeCodecs());
