export const hosts = {
  'target.portable': 'Portable',
  'target.codex-desktop': 'ChatGPT desktop (Codex)',
  'target.codex-cli': 'Codex CLI',
  'target.chatgpt-web': 'ChatGPT web',
  'target.qwen': 'qwen-audio-agent',
  'target.openpets': 'OpenPets',
  'target.codex-mod': 'Codex animation mod',
  'target.petdex': 'petdex',
  'target.awesome-codex-pet': 'awesome-codex-pet',
  'target.codex-pets-net': 'codex-pets.net',
  'target.chatgpt': 'ChatGPT Pets plugin',
  'target.hermes': 'Hermes Agent',

  'refusal.by': '{{reason}} {{hosts}} will refuse it.',
  'refusal.noManifest': 'There is no pet.json.',
  'refusal.manifestName': 'The manifest is called {{file}}, not pet.json.',
  'refusal.notPlainJson': 'pet.json has {{flaws}}.',
  'refusal.fieldMissing': '“{{field}}” is missing, blank or not text.',
  'refusal.fieldNotText': '“{{field}}” is not text.',
  'refusal.fieldTooLong': '“{{field}}” has {{length}} characters; the limit is {{most}}.',
  'refusal.idReserved': 'The id “{{id}}” belongs to a built-in pet.',
  'refusal.idSpelling': 'The id “{{id}}” is too long, or has characters that are not allowed.',
  'refusal.idUnlikeFolder': 'The id is “{{id}}” but the folder is called “{{folder}}”.',
  'refusal.idWithoutAuthor': 'The id must have the form pet--author.',
  'refusal.noSubmission':
    'There is no submission.json. Petsmith writes one when pet.json has “author” and “license”.',
  'refusal.version':
    '“spriteVersionNumber” is {{version}}; leave it out for v1, and write the number 2 for v2.',
  'refusal.fileTooLarge': '{{file}} is over the limit of {{most}} bytes.',
  'refusal.link': '“{{field}}” holds a web address.',
  'refusal.pathOutside': '“spritesheetPath” is {{path}}, which is outside the pet’s folder.',
  'refusal.sheetNotAtPath': 'There is no sprite sheet at {{path}}.',
  'refusal.noSheet': 'There is no sprite sheet.',
  'refusal.sheetName': '“spritesheetPath” is not spritesheet.webp.',
  'refusal.format': 'The sheet is {{format}}, not WebP.',
  'refusal.extension': '{{path}} is really a {{format}}.',
  'refusal.noAlpha': 'The sheet has no transparency.',
  'refusal.size': 'The sheet is {{width}}×{{height}}, but version {{layout}} needs {{wanted}}.',
  'refusal.v2': 'The sheet is v2, with eleven rows; only v1 is taken.',
  'refusal.frameField': '“frame” does not divide the sheet into equal cells.',
  'refusal.animationsShape': '“animations” is not an object.',
  'refusal.frames':
    'The frames of “{{track}}” must be a list of whole numbers from 0 to {{last}}, without quotes.',
  'refusal.fps': 'The fps of “{{track}}” must be a number above 0 and at most 60, without quotes.',
  'refusal.fallback': 'The fallback of “{{track}}” names no animation.',
  'refusal.nested': 'The pet is neither at the top of the zip nor in its only folder.',
  'refusal.extraFiles': 'The package also holds {{files}}.',
  'refusal.empty-cell': 'These cells are empty, but must be filled: {{cells}}.',
  'refusal.spare-cell': 'These cells hold art, but must be clear: {{cells}}.',
  'refusal.kind': '“kind” is {{kind}}, which is none of {{kinds}}.',
  'refusal.submissionFields':
    'In submission.json, {{fields}} must be filled in with what the gallery allows.',
  'refusal.canonicalKey':
    '“canonical_key” must be two or more parts in lower case, such as fictional/work/character.',
  'refusal.notAtRoot': 'pet.json is not at the top of the zip.',
  'refusal.zipTooLarge': 'The zip is over the limit of {{most}} bytes.',
  'refusal.gazeAnchor': '“gazeAnchor” must have an x and a y, each from 0 to 1.',
  'refusal.activityFrame': 'A frame of {{file}} is nearly empty, or has no clear pixel.',
  'refusal.activityLength': 'The activity in {{file}} must last from 1 to 12 seconds.',
  'refusal.declaredSize': '{{file}} must be {{width}}×{{height}}.',
  'refusal.declaredFormat': '{{file}} must be what its name says: a still WebP, or an SVG of plain shapes.',
  'refusal.declaredMissing': 'pet.json declares {{file}}, which is not there.',
  'refusal.tooMany': '“{{field}}” has more than {{most}} entries: “{{name}}” is past the limit.',
  'refusal.malformed': '“{{field}}” has an entry that is not written as OpenPets requires.',

  'loss.looks': 'The sixteen looks and the neutral pose are left out: this target takes only v1.',
  'loss.id': 'The id “{{from}}” becomes “{{to}}”.',
  'loss.text': '“{{field}}” is cut to {{most}} characters.',
  'loss.links': 'Web addresses are taken out of the name and description.',
  'loss.tracks': 'Edited frame orders and speeds are left out: this target drops “animations”.',
  'loss.manifest': 'pet.json is left out: this target takes the sheet alone.',

  'loss.lossy': 'The lossless sheet is {{bytes}} bytes, over the limit of {{most}}, so it is saved lossy.',
  'loss.cells': 'Cells that this target wants clear are left out: {{cells}}.',
  'loss.kind': '“kind” is left out: this target does not know {{kind}}.',
  'loss.category':
    'It is filed under {{category}}, as no category is chosen. The choices for “category” are: {{choices}}.',
  'loss.originalKey':
    'It is filed as your own character, under {{key}}. Fan art needs a key such as fictional/work/character, as “canonical_key” in submission.json.',
  'loss.declared': '{{reason}} It is left out.',

  'host.reported': 'reported',
  'host.reportedHint': 'Others have reported this. It was not read in the host’s source or seen in a run.',
  'host.ignoresTracks': 'Plays the cells in order, and ignores edited speeds and holds.',
  'host.readsTracks': 'Plays edited frame orders and speeds.',
  'host.desktop.passes': 'Plays a state three times and then idles, even while the task goes on.',
  'host.desktop.looks': 'Looks follow the reply box’s caret, not your mouse.',
  'host.desktop.size': '112 px wide at first, and unsmoothed; greets with a wave.',
  'host.cli.states': 'Shows only idle, running, waiting, review and failed.',
  'host.cli.waiting': 'How 0.177.3 repeats waiting is not known.',
  'host.qwen.once': 'Idle, running and dragging loop. The rest play once.',
  'host.qwen.looks': 'Never shows the looks, and does not smooth the art.',
  'host.openPets.neutral':
    'While idle, a v2 pet glances at the mouse. Its neutral pose shows only while it is paused.',
  'host.openPets.twice': 'Waving, jumping and failed play twice.',
  'host.mod.block': 'Needs a patched app. Plays the pet’s behaviour, and ignores the timeline.',
  'host.mod.activities': 'An activity that you have not set up plays the idle row, unslowed.',
  'host.hermes.six': 'Plays at most six frames of a row, in 1.1 s, so Failed is cut short.',
  'host.hermes.rows':
    'Waves at a finished turn, and jumps at a finished plan. The runs play only in Roam mode, whole; the looks never.',

  'install.qwen':
    'Import the zip as a skin in qwen-audio-agent’s desktop app. The steps are the same on every system.',
  'install.openpets':
    'Install the zip in OpenPets as it is; it refuses any extra file. It also reads Codex’s pets folder.',
  'install.chatgpt-web':
    'Upload the picture as a custom pet in ChatGPT’s settings. Users report that v2 sheets now upload too.',
  'install.petdex':
    'Give petdex’s form the zip as it is, and choose the licence there too. It does not take the two files loose.',
  'install.awesome-codex-pet':
    'Unzip it, put the pet’s folder into pets/ in your fork of awesome-codex-pet, and open a pull request.',
  'install.codex-pets-net': 'Unzip it, and upload pet.json and spritesheet.webp on codex-pets.net.',
  'install.chatgpt': 'Give the picture to the Pets plugin in ChatGPT. It takes v1 too, but prefers v2.',
  'install.hermes':
    'Unzip the two files into a folder named after the id, inside “pets” in Hermes’ home folder. Then choose it with /pet.',
  'extra.inOutfit': '“{{name}}” in “{{outfit}}”',
  'target.clawd': 'Clawd on Desk',
  'loss.outfits_one': 'The outfit {{names}} is left out: only OpenPets has a wardrobe.',
  'loss.outfits_other': 'The outfits {{names}} are left out: only OpenPets has a wardrobe.',
  'loss.extras_one':
    'The extra action {{names}} is left out: only OpenPets’ activities and Clawd on Desk’s themes have room for it.',
  'loss.extras_other':
    'The extra actions {{names}} are left out: only OpenPets’ activities and Clawd on Desk’s themes have room for them.',
  'loss.emptyExtras_one': 'The extra action {{names}} has no frames, and is left out.',
  'loss.emptyExtras_other': 'The extra actions {{names}} have no frames, and are left out.',
  'loss.unbacked': '“{{field}}” is left out of pet.json: the files that it declares did not come with it.',
  'loss.blankOutfit': 'The outfit “{{name}}” has no frames, and is left out.',
  'loss.outfitLooks': 'The outfit “{{name}}” has no looks, so its neutral pose stands in for them.',
  'limit.outfits': 'OpenPets takes at most {{most}} outfits. Left out: {{names}}.',
  'limit.activities': 'OpenPets takes at most {{most}} activities. Left out: {{names}}.',
  'limit.name': 'OpenPets takes names of at most {{most}} characters. Cut short: {{names}}.',
  'limit.condition':
    'OpenPets needs hours, days or dates in each rule of the schedule. A rule without them is left out, for {{names}}.',
  'limit.rules':
    'OpenPets takes at most {{most}} rules in a schedule. The last ones are left out, for {{names}}.',
  'limit.timing':
    'An OpenPets activity has 4 to 32 frames, plays at a whole 1 to 12 fps, and lasts 1 to 12 seconds. So “{{name}}” becomes {{frames}} frames at {{fps}} fps, and lasts {{seconds}} s in place of {{before}}.',
  'limit.frame':
    'OpenPets needs at least {{least}} visible pixels and a clear one in every frame of an activity. {{name}} has a frame without, and is left out.',
  'limit.strip':
    'OpenPets takes at most {{most}} MiB for an activity. {{name}} is {{size}} MiB, and is left out.',
  'limit.strips': 'OpenPets takes at most {{most}} MiB of activities in all. Left out: {{names}}.',
  'limit.zip': '{{host}} takes at most {{most}} MiB. Left out: {{names}}.',
  'install.clawd':
    'In Clawd on Desk’s settings, open Theme and import the zip as a theme. Or unzip its folder into the app’s themes folder.',
  'host.clawd.extras':
    'Sleeps when the mouse has rested a minute, and plays the other extra actions now and then while idle.',
  'host.openPets.activities':
    'Plays an extra action once, as an activity, and changes outfit by the schedule.',
  'loss.outfitGaps':
    'The outfit “{{name}}” has no art in {{cells}}, so the pet will vanish there while it wears that.',
} as const;
