import { t } from '../../messages';
import { startServer } from '../../server/startServer';
import { STUDIO_FOLDER } from '../builtFiles';
import { EXIT, print, type ExitCode } from '../terminal';

export interface StudioOptions {
  readonly port?: number;
}

export async function studio({ port }: StudioOptions): Promise<ExitCode> {
  const { address } = await startServer({ studioFolder: STUDIO_FOLDER, port });
  print(t('cli.serving', { address }));
  return EXIT.fine;
}
