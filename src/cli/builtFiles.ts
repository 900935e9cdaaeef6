// Places in dist/, seen from dist/cli, where all of the built command line lies.
import { fileURLToPath } from 'node:url';

const built = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export const WORKER_FILE = built('worker.js');
export const STUDIO_FOLDER = built('../studio');
