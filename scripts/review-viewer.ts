import { build, type Plugin, type Rolldown } from 'vite';
import { notePackages } from './licences.ts';

const ID = 'virtual:review-viewer';

async function buildViewer(): Promise<{ script: string; style: string }> {
  const { output } = (await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    plugins: [notePackages],
    build: {
      write: false,
      modulePreload: false,
      cssCodeSplit: false,
      rolldownOptions: { input: 'src/viewer/fromFile.ts', output: { codeSplitting: false } },
    },
  })) as Rolldown.RolldownOutput;
  const style = output.find((file) => file.type === 'asset');
  return { script: output[0].code, style: String(style?.source) };
}

/** Gives the studio and the command line the viewer that they put into a review page. */
export const reviewViewer: Plugin = {
  name: 'review-viewer',
  resolveId: (id) => (id === ID ? `\0${ID}` : null),
  load: async (id) => (id === `\0${ID}` ? `export default ${JSON.stringify(await buildViewer())};` : null),
};
