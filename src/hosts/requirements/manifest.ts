import { textIn } from '../../helpers/json';
import { msg } from '../../messages';
import { fieldsOf, MANIFEST_FILE } from '../packageFacts';
import type { RefusalRule, Requirement, TextField } from '../target';

const ruleFor = (field: TextField): RefusalRule =>
  (
    ({
      id: 'invalid-id',
      spritesheetPath: 'sheet-path',
      displayName: 'details-text',
      description: 'details-text',
    }) as const
  )[field];

export const plainManifest: Requirement = ({ manifest }) => {
  if (!manifest) return { rule: 'manifest-missing', reason: msg('refusal.noManifest') };
  if (manifest.path.split('/').at(-1) !== MANIFEST_FILE) {
    return { rule: 'manifest-missing', reason: msg('refusal.manifestName', { file: manifest.path }) };
  }
  if (manifest.flaws.length === 0) return null;
  const flaws = manifest.flaws.map((flaw) => msg(`flaw.${flaw}`));
  return { rule: 'manifest-syntax', reason: msg('refusal.notPlainJson', { flaws }) };
};

export function requiredText(field: TextField, most = Infinity): Requirement {
  return (facts) => {
    if (!facts.manifest) return null;
    const text = textIn(facts.manifest.fields[field]);
    if (text === undefined)
      return {
        rule: ruleFor(field),
        reason: msg('refusal.fieldMissing', { field }),
        fault: `blank ${field}`,
      };
    if (text.length <= most) return null;
    return {
      rule: ruleFor(field),
      reason: msg('refusal.fieldTooLong', { field, length: text.length, most }),
      fault: `long ${field}`,
    };
  };
}

export function optionalText(field: TextField): Requirement {
  return (facts) =>
    typeof (fieldsOf(facts)[field] ?? '') === 'string'
      ? null
      : { rule: ruleFor(field), reason: msg('refusal.fieldNotText', { field }), fault: `blank ${field}` };
}

export function idLike(pattern: RegExp, reserved: readonly string[] = []): Requirement {
  return (facts) => {
    const id = textIn(fieldsOf(facts).id);
    if (id === undefined) return requiredText('id')(facts);
    if (reserved.includes(id)) return { rule: 'invalid-id', reason: msg('refusal.idReserved', { id }) };
    return pattern.test(id) ? null : { rule: 'invalid-id', reason: msg('refusal.idSpelling', { id }) };
  };
}

export const idEqualsFolder: Requirement = (facts) => {
  const [id, folder] = [textIn(fieldsOf(facts).id), facts.folderName];
  if (facts.container === 'zip' || folder === null || id === undefined || id === folder) return null;
  return { rule: 'id-unlike-folder', reason: msg('refusal.idUnlikeFolder', { id, folder }) };
};

/** An absent version always passes. */
export function versionAmong(...versions: readonly number[]): Requirement {
  return (facts) => {
    const version = fieldsOf(facts).spriteVersionNumber;
    if (version === undefined || versions.includes(version as number)) return null;
    return { rule: 'sprite-version', reason: msg('refusal.version', { version: JSON.stringify(version) }) };
  };
}

export function manifestAtMost(most: number): Requirement {
  return ({ manifest }) =>
    manifest && manifest.byteLength > most
      ? {
          rule: 'file-size',
          reason: msg('refusal.fileTooLarge', { file: MANIFEST_FILE, most: most.toLocaleString('en') }),
        }
      : null;
}
