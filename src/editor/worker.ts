import { serveJobs } from '../jobs/serveJobs';

serveJobs();
