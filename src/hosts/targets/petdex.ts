// Source: crafter-station/petdex, src/lib/submissions*.ts at 07ec5a3 and upload-limits.ts at e6b5057.
import { msg } from '../../messages';
import { cutText, withoutLinks } from '../conversions';
import { noLinks, plainManifest, versionAmong } from '../requirements/manifest';
import { formatAmong, shapeOfDeclaredLayout, sheetAtDeclaredPath, sheetAtMost } from '../requirements/sheet';
import { defineTarget } from '../target';

export const petdex = defineTarget({
  id: 'petdex',
  name: msg('target.petdex'),
  install: msg('install.petdex'),
  requirements: [
    plainManifest,
    sheetAtDeclaredPath,
    formatAmong('webp', 'png'),
    versionAmong(1, 2),
    shapeOfDeclaredLayout,
    sheetAtMost(8 * 2 ** 20),
    noLinks,
  ],
  conversions: [withoutLinks, cutText('displayName', 60), cutText('description', 280)],
});
