// U²-Net-p (Qin et al., 2020), which says how likely each pixel is to belong to a picture's subject.
import type { InferenceSession } from 'onnxruntime-web/wasm';
import { bytesOf } from '../../helpers/bytes';
import { areaOf } from '../../pixels/geometry';
import type { Pixels, Rect } from '../../pixels/pixels';
import { colourPlanes, type Plane } from '../../pixels/planes';
import { noteSwelling } from '../../pixels/swelling';
import type { ModelFiles } from './modelFiles';

/** From 0 to 1, over a part of the picture. The result is square whatever the part's shape. */
export type Predict = (picture: Pixels, area: Rect) => Promise<Plane>;

const INPUT = { width: 320, height: 320 };
/** ImageNet's, which it was trained with. */
const MEANS = [0.485, 0.456, 0.406];
const SPREADS = [0.229, 0.224, 0.225];

let session: InferenceSession | undefined;

export async function startModel({ runtime, weights }: ModelFiles): Promise<Predict> {
  const { env, InferenceSession, Tensor } = await import('onnxruntime-web/wasm');
  if (!session) {
    // Pictures are already shared among threads.
    Object.assign(env.wasm, { numThreads: 1, wasmBinary: await runtime.arrayBuffer() });
    session = await InferenceSession.create(await bytesOf(weights), { logSeverityLevel: 3 });
  }
  noteSwelling();
  const running = session;
  return async (picture, area) => {
    const input = new Float32Array(3 * areaOf(INPUT));
    colourPlanes(picture, area, INPUT).forEach(({ data }, channel) =>
      input.set(
        data.map((value) => (value / 255 - MEANS[channel]) / SPREADS[channel]),
        channel * data.length,
      ),
    );
    const [[inputName], [outputName]] = [running.inputNames, running.outputNames];
    const result = await running.run({ [inputName]: new Tensor(input, [1, 3, INPUT.height, INPUT.width]) }, [
      outputName,
    ]);
    return { ...INPUT, data: result[outputName].data as Float32Array };
  };
}
