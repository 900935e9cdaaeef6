export const lint = {
  'lint.emptyRows_one': '{{rows}} has no frames, so the pet will vanish whenever it plays.',
  'lint.emptyRows_other': '{{rows}} have no frames, so the pet will vanish whenever they play.',
  'lint.emptyCell_one': '{{row}}: frame {{frames}} is empty, so the pet will blink out.',
  'lint.emptyCell_other': '{{row}}: frames {{frames}} are empty, so the pet will blink out.',
  'lint.emptySkipped_one':
    '{{row}}: frame {{frames}} is empty. Your frame list skips it, but Codex desktop and OpenPets will play it.',
  'lint.emptySkipped_other':
    '{{row}}: frames {{frames}} are empty. Your frame list skips them, but Codex desktop and OpenPets will play them.',
  'lint.emptyLooks_one': '{{count}} look is empty, so the pet will vanish when it looks that way.',
  'lint.emptyLooks_other': '{{count}} looks are empty, so the pet will vanish when it looks those ways.',
  'lint.noLooks': 'A v2 pet needs sixteen looks, and this one has none.',
  'lint.emptyNeutral': 'The neutral pose is empty, so OpenPets will show nothing while the pet is idle.',
  'lint.spareCell_one': '{{row}}: cell {{frames}} holds art that is never played. Validators want it clear.',
  'lint.spareCell_other':
    '{{row}}: cells {{frames}} hold art that is never played. Validators want them clear.',
  'lint.sparePlayed_one':
    '{{row}}: cell {{frames}} is beyond the standard frames. Only Codex CLI and qwen-audio-agent will play it.',
  'lint.sparePlayed_other':
    '{{row}}: cells {{frames}} are beyond the standard frames. Only Codex CLI and qwen-audio-agent will play them.',
  'lint.opaque_one': '{{count}} cell has an opaque background, which will show as a box on the desktop.',
  'lint.opaque_other': '{{count}} cells have an opaque background, which will show as a box on the desktop.',
  'lint.cropped_one':
    'Art reaches past the edge of {{count}} cell and will be cut off. Move it or scale it down.',
  'lint.cropped_other':
    'Art reaches past the edge of {{count}} cells and will be cut off. Move it or scale it down.',
  'lint.hiddenColour_one': '{{count}} transparent pixel hides colour, which hatch-pet’s validator refuses.',
  'lint.hiddenColour_other': '{{count}} transparent pixels hide colour, which hatch-pet’s validator refuses.',
  'lint.unknownAction':
    '“{{track}}” in “animations” is not one of the nine standard actions, so no host will play it.',
  'lint.outsideRow_one': '{{row}} plays index {{indices}}, which lies in another row.',
  'lint.outsideRow_other': '{{row}} plays indices {{indices}}, which lie in other rows.',
  'lint.noSteps': '{{row}} has an empty frame list, which hosts refuse.',
  'lint.invalidIndex_one':
    '{{row}} plays index {{indices}}, but an index must be a whole number from 0 to {{last}}.',
  'lint.invalidIndex_other':
    '{{row}} plays indices {{indices}}, but an index must be a whole number from 0 to {{last}}.',
  'lint.blankStep_one': '{{row}} plays cell {{frames}}, which is empty, so the pet will blink out.',
  'lint.blankStep_other': '{{row}} plays cells {{frames}}, which are empty, so the pet will blink out.',
  'lint.invalidFps': '{{row}} is set to {{fps}} fps, but fps must be above 0 and at most {{most}}.',
  'lint.tooFast': '{{row}} will be a blur at {{fps}} fps.',
  'lint.tooSlow': '{{row}} will look like a slide show at {{fps}} fps.',
  'lint.loop': '{{tracks}} in “animations” must not carry “loop” or “fallback”.',
  'lint.noId': 'The pet has no id, which qwen-audio-agent and OpenPets need.',
  'lint.invalidId':
    'The id “{{id}}” will not work in every host. Use up to 64 lower-case letters, digits and hyphens, and not the id of a built-in pet.',
  'lint.blankText': 'The pet has no {{field}}, which OpenPets needs.',
  'lint.longText': 'The {{field}} has {{length}} characters; {{most}} is the most that fits everywhere.',
  'lint.idUnlikeFolder': '{{reason}} When you install it, name the folder after the id.',

  'fix.export': 'Build or download the pet again',
  'fix.hold': 'Hold the neighbouring frames',
  'fix.mirrorRow': 'Mirror {{row}}',
  'fix.borrowRow': 'Stand in with {{row}}',
  'fix.nearestLook': 'Repeat the nearest looks',
  'fix.toV1': 'Switch to v1',
  'fix.neutral': 'Use the first idle frame',
  'fix.toTray': 'Move to the tray',
  'fix.removeTrack': 'Remove this animation',
  'fix.dropSteps_one': 'Take it out of the frame list',
  'fix.dropSteps_other': 'Take them out of the frame list',
  'fix.standardSteps': 'Use the standard frames',
  'fix.setFps': 'Set {{fps}} fps',
  'fix.setId': 'Use “{{id}}”',
  'fix.setText': 'Use “{{text}}”',
  'fix.shorten': 'Shorten it',

  'fix.removeBackground': 'Remove the background',

  'lint.unknownState':
    '“{{state}}” in the animation block is not a state, so the mod will play the idle row for it.',
  'lint.unreachedState': 'The animation block defines “{{state}}”, but no event or chain ever plays it.',
  'lint.stateRow': 'The state “{{state}}” plays row {{row}}, but rows run from 0 to {{last}}.',
  'lint.stateEmptyRow': 'The state “{{state}}” plays {{row}}, which is empty.',
  'lint.stateEmptyCells':
    'The state “{{state}}” has more frames than {{row}} does, so the pet will blink out.',
  'fix.usualValue': 'Use the default',
  'fix.renameTrack': 'Use it for {{row}}',
} as const;
