import { expose, proxy, type Remote } from 'comlink';
import { Checker, type CheckerTools } from '../../core/checker';
import { takeKernels } from '../../pixels/kernels';

/** Its pixels are drawn by the page's own compositor, and so only once. */
const startChecker = (tools: Remote<CheckerTools>, kernels: WebAssembly.Module): Checker => {
  takeKernels(kernels);
  return proxy(new Checker(tools));
};

expose(startChecker);
