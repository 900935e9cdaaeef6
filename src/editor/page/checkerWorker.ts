import { expose, proxy, type Remote } from 'comlink';
import { Checker, type CheckerTools } from '../../core/checker';

/** Its pixels are drawn by the page's own compositor, and so only once. */
const startChecker = (tools: Remote<CheckerTools>): Checker => proxy(new Checker(tools));

expose(startChecker);
