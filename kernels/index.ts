// The pixel loops, in AssemblyScript. They allocate nothing: `src/pixels/kernels.ts` lays out their memory, and leaves
// 64 spare bytes after each array, so that a loop may run one vector past its end.
export { blurColours, blurPlane } from './blurring';
export { drawOver, drawRun, resample, samplePoints } from './drawing';
export { markFarFromKey, markLeaning, unmixEdges } from './keying';
export { halve, lossOfMatch, measureContrast } from './matching';
export { contest, softEdge } from './matting';
export { convolve } from './network';
export { markSquares, signsOfColumns, signsOfRows, toneOfSquares } from './squares';
export { distances, findRuns, markVisible, markWithin } from './stencils';
