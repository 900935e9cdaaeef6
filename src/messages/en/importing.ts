export const importing = {
  'file.empty': '{{file}} is empty.',
  'file.unreadable': '{{file}} could not be read. It may have been moved, or be open in another program.',
  'file.tooLarge': '{{file}} is larger than the limit of {{most}} MB.',
  'image.unknown': '{{file}} is named like a picture, but is not one inside. Export it again.',
  'image.truncated':
    '{{file}} is truncated: the {{format}} stops before its end. Download or export it again.',
  'image.damaged': '{{file}} is damaged and cannot be decoded as {{format}}. Export it again.',
  'image.animated': '{{file}} is an animated {{format}}, where a still sheet is needed.',
  'image.tooLarge': '{{file}} is {{width}}×{{height}}, over the limit of {{most}} megapixels. Scale it down.',
  'zip.damaged': '{{file}} is a damaged or incomplete zip. Download it again.',
  'zip.encrypted': '{{file}} is encrypted with a password. Unzip it first, then import the folder.',
  'zip.empty': '{{file}} is an archive with no files in it.',
  'zip.tooManyFiles':
    'With {{file}}, the archives of this import hold more than the limit of {{most}} entries. Unpack them, and import the files that you need.',
  'zip.tooLarge':
    'With {{file}}, this import unpacks to more than the limit of {{most}} MB. Unpack it yourself, and import the files that you need.',
  'zip.tooDeep': '{{file}} is a zip inside too many other zips. Unzip it first.',
  'json.broken': '{{file}} is not valid JSON at line {{line}}, column {{column}}: {{cause}}.',
  'json.commaExpected': 'a comma is missing before this',
  'json.colonExpected': 'a colon is missing',
  'json.valueExpected': 'a value is missing',
  'json.nameExpected': 'a field name in double quotes is missing',
  'json.unclosed': 'the file ends before everything is closed',
  'json.unclosedText': 'text is missing its closing quote',
  'json.backslash': 'a backslash in text must be written twice',
  'json.trailingText': 'more follows the closing brace',
  'json.quotes': 'only straight double quotes (") are allowed',
  'json.unexpected': '“{{found}}” is not allowed here',
  'json.notObject': '{{file}} is not a pet manifest: it must be one JSON object, starting with {.',
  'json.tooDeep': '{{file}} is nested deeper than the limit of {{most}} levels.',
  'import.nothing': 'There were no files to import.',
  'import.unknown_one':
    '{{files}} is not a kind of file that Petsmith reads. Use a picture, an animation, a pet.json or a zip.',
  'import.unknown_other':
    '{{files}} are not kinds of file that Petsmith reads. Use pictures, animations, a pet.json or a zip.',
  'import.noSheet': '{{file}} came without its sprite sheet. Import the two together.',

  'flaw.byteOrderMark': 'a byte-order mark',
  'flaw.encoding': 'an encoding other than UTF-8',
  'flaw.comments': 'comments',
  'flaw.trailingComma': 'a trailing comma',

  'note.syntax': '{{file}} had {{flaws}}, which hosts refuse. It will be saved as plain JSON.',
  'note.requestLeftOut': '{{file}} holds a hatch-pet request, which is private, so {{fields}} were left out.',
  'note.request':
    '{{file}} is a hatch-pet request, which is private, so only the id, name and description were taken from it.',
  'note.detailsOnly':
    '{{file}} is not a pet.json, so only the id, name and description were taken from it. Nothing else in it is published.',
  'note.codePage':
    '{{file}} does not say how its text is encoded, and was read as {{language}}. If a name looks wrong, correct it, or save the file again as UTF-8.',
  'codePage.gbk': 'Simplified Chinese',
  'codePage.shift_jis': 'Japanese',
  'codePage.euc-kr': 'Korean',
  'codePage.windows-1252': 'Western European',
  'codePage.big5': 'Traditional Chinese',
  'codePage.windows-1251': 'Cyrillic',
  'note.repeatedField': '“{{field}}” was given twice; the last one is used.',
  'note.respelled': '“{{from}}” was read as “{{to}}”.',
  'note.unreadableValue': '“{{field}}” had the value {{value}}, which means nothing there and was left out.',
  'note.quotedNumbers': 'Numbers written as text in “animations” were read as numbers.',
  'note.bareTrack': 'The animation “{{track}}” was not an object; its value was read as its frames.',
  'note.loopDropped': '“loop” and “fallback” were removed from “animations”: each host decides those itself.',
  'note.idChanged': 'The id “{{from}}” would not work in every host, so it is now “{{to}}”.',
  'note.fieldAdded': 'No {{field}} was given, so “{{value}}” is used.',
  'note.nameField': '“name” was “{{from}}”, and now matches the id, “{{id}}”.',
  'note.markedV2': 'The sheet has eleven rows, so the pet is now marked as version 2.',
  'note.markedV1':
    'The sheet has nine rows, so the pet is version 1 and its “spriteVersionNumber” was removed.',
  'note.version1Dropped': '“spriteVersionNumber”: 1 was removed, because OpenPets refuses it.',
  'note.versionUnquoted': '“spriteVersionNumber” was text, and is now the number 2.',
  'note.pathNormalised': '“spritesheetPath” is now spritesheet.webp, the one name that every host finds.',
  'note.frameDropped': '“frame” did not describe the grid of 192×208 cells, and was removed.',
  'note.sheetElsewhere': 'The manifest names {{declared}}, which is not there; {{file}} was used.',
  'note.sheetMissing':
    '{{file}} names {{declared}}, which is missing, so the pet was made from the other pictures.',
  'note.sheetConverted': '{{file}} is {{format}}, and will be saved as lossless WebP.',
  'note.sheetMisnamed': '{{file}} is really a {{format}}, and will be saved as lossless WebP.',
  'note.hiddenColour': 'Colour hidden under transparent pixels was cleared. Nothing visible changed.',
  'note.neutralFilled': 'The neutral pose was empty, so it was filled with the first idle frame.',
  'note.extraSheet': '{{file}} is an extra sheet and was left out: a package holds only one.',
  'note.leftOut_one': '{{files}} is not part of the pet and was left out.',
  'note.leftOut_other': '{{files}} are not part of the pet and were left out.',
  'note.clutter_one': '{{count}} system file (such as __MACOSX or .DS_Store) was left out.',
  'note.clutter_other': '{{count}} system files (such as __MACOSX or .DS_Store) were left out.',
  'note.manifestApplied':
    '{{file}} came without a sheet, so its details and animations were given to the open pet.',
  'note.blank_one': '{{files}} is fully transparent and was left out.',
  'note.blank_other': '{{files}} are fully transparent and were left out.',
  'note.scaled': 'Frames were scaled to {{percent}}% and stood on the baseline.',
  'note.scaledCrisp': 'Pixel art was scaled to {{percent}}% without smoothing and stood on the baseline.',
  'note.held_one': '{{row}} has {{count}} frame for {{slots}} cells, so it is held.',
  'note.held_other': '{{row}} has {{count}} frames for {{slots}} cells, so some are held.',
  'note.sampled':
    '{{row}} has {{count}} frames for {{slots}} cells, so they were sampled evenly. The rest are in the tray.',
  'note.rivals_one': '{{file}} was used for its cell; another picture for the same cell is in the tray.',
  'note.rivals_other':
    '{{file}} was used for its cell; {{count}} other pictures for the same cell are in the tray.',
  'note.toTray_one': '{{files}} has no row, so it waits in the tray.',
  'note.toTray_other': '{{files}} have no row, so they wait in the tray.',

  'note.keyed_one': 'The background of {{files}} was removed.',
  'note.keyed_other': 'The backgrounds of {{files}} were removed.',
  'note.leftOver_one': 'Specks, captions or borders in {{files}} were left out.',
  'note.leftOver_other': 'Specks, captions or borders in {{files}} were left out.',
  'note.steadied': 'The poses were brought to one size and stood on the baseline.',
  'note.jump.flattened': 'The jump was too tall for its cells, so its arc was flattened.',
  'note.jump.restored': 'The jump did not leave the ground, so it was given an arc.',
  'note.mirrored': '{{row}} is {{from}} mirrored.',
  'note.rowsProposed': '{{file}} has {{rows}} rows, which were given the actions in their usual order.',
  'note.scaledSheet': '{{file}} is a pet sheet at {{percent}}% of the size, and was scaled to fit the grid.',
  'note.rivalTake': '{{file}} was used instead of {{other}}, which is for the same row.',

  'note.named': 'No pet.json gave a name, so the pet is called “{{name}}”, with the id “{{id}}”.',

  'note.guessed': 'Hosts have no “{{word}}” action, so it was put in {{row}}.',

  'import.browserOnly': '{{file}} was not read: {{format}} needs a browser. Drop it into the studio.',
  'import.foreignJson':
    '{{file}} is not a pet’s manifest, so it was not used. If it is one, name it pet.json.',
  'import.petLeft': '{{file}} was not used, because another pet was opened meanwhile.',
  'import.onlyGuide':
    '{{file}} is a guide, with no character on it. Give it to the generator, and bring back what that draws.',
  'import.givenSeveral': 'The input holds {{count}} pets: {{pets}}. Give one of them.',
  'clip.tooLong': '{{file}} has {{frames}} frames, over the limit of {{most}}. Trim it.',
  'clip.tooLarge':
    '{{file}} is over the limit of {{most}} megapixels for all its frames. Trim it or scale it down.',
  'atlas.unreadable': '{{file}} does not describe its sheet at “{{field}}”. Export the two again.',
  'video.noCodec': '{{file}} has no video that this browser can decode. Save it as MP4 (H.264) or WebM.',
  'note.cropped_one':
    'The art in {{files}} runs off the edge of its frames, so part of it was already cut off.',
  'note.cropped_other':
    'The art in {{files}} runs off the edge of their frames, so part of it was already cut off.',
  'note.looped':
    '{{row}} has {{count}} frames for {{slots}} cells, so the key poses of its best loop were taken.',
  'note.allActions': 'All nine actions',
  'note.madeUp_one': '{{rows}} was made up from one pose.',
  'note.madeUp_other': '{{rows}} were made up from one pose.',
  'note.learned_one': 'The figure in {{files}} was cut out of its scene.',
  'note.learned_other': 'The figures in {{files}} were cut out of their scenes.',
  'note.unsure_one': '{{files}} did not cut out cleanly, and needs a look.',
  'note.unsure_other': '{{files}} did not cut out cleanly, and need a look.',
  'note.olderHermes':
    '{{file}} is an older Hermes sheet, with nine columns. Its rows were moved to their usual places, and frames that have none are in the tray.',
  'note.unreadable': '{{cause}} It was left out.',
  'note.oneCharacter': 'This pack holds {{count}} characters, {{names}}. {{name}} was used.',
  'note.replaced_one': 'The frame that was replaced is in the tray.',
  'note.replaced_other': 'The {{count}} frames that were replaced are in the tray.',
  'note.takeKept_one': '{{rows}} keeps its earlier take.',
  'note.takeKept_other': '{{rows}} keep their earlier takes.',
  'note.proposed': '{{source}} was taken for {{row}}: {{cues}}.',
  'note.proposedBlind': '{{source}} was put in {{row}}, though nothing in its art says so.',
  'note.kitFolder': 'This is a kit, so only the pictures in {{folder}} were used.',
  'note.runFolder': 'This is a hatch-pet run, so only the strips in {{folder}} were used.',
  'note.turnedRound': '{{row}} faced the other way, so it was mirrored.',
  'note.learnedClip_other':
    'The figures in {{files}} were cut out of their scenes. That takes seconds for each frame, so ten of each at most were used, from the first two seconds.',
  'note.learnedClip_one':
    'The figure in {{files}} was cut out of its scene. That takes seconds for each frame, so ten at most were used, from the first two seconds.',
  'note.frames_other': 'frames {{numbers}}',
  'note.frames_one': 'frame {{numbers}}',
  'note.stepsDropped': '{{row}} no longer has some frames that its order played, so those steps are gone.',
  'note.notCarried':
    'In {{row}}, what was done to {{frames}} could not be carried over. It is kept in the tray.',
  'note.base': '{{file}} is the plainest pose, so it is the pet at rest.',
  'side.right': 'right',
  'side.left': 'left',
  'note.facingUnsure':
    'It is not plain which way {{file}} faces. It was taken to face {{side}}, so watch the pet run.',
  'model.unreachable':
    'The figure finder could not be downloaded. It needs the network once, and works offline after that.',
  'model.failed': 'The model that finds figures could not be run, so only a colour was removed. {{cause}}',
  'task.fetchingModel': 'Downloading the figure finder ({{megabytes}} MB, once)…',
  'task.findingFigure': 'Finding the figure in {{file}}…',
  'source.file': '{{file}}',
  'source.line': '{{file}}, row {{number}}',
  'source.mirrored': '{{row}}, mirrored',
  'cue.lift': 'it leaves the ground',
  'cue.stride': 'its legs alternate',
  'cue.facesRight': 'it faces right',
  'cue.facesLeft': 'it faces left',
  'cue.slump': 'it slumps',
  'cue.limb': 'it raises a limb',
  'cue.still': 'it is nearly still',
  'cue.rest': 'it stands at rest',
  'kit.newer': '{{file}} was written by a newer Petsmith. Update Petsmith to build it.',
  'kit.damaged':
    '{{file}} no longer says what the pet is. Plan the kit again with --force, which keeps its art.',
  'kit.noResults': 'This kit has no results yet. Save them in {{folder}}, beginning with base.png.',
  'linked.otherKind': 'It now holds another kind of thing. Link it again to import it afresh.',
  'template.onlyPaper':
    '{{file}} has nothing but its guides and an opaque background. Draw on a clear layer.',
  'system.write': 'Cannot write {{path}}: {{cause}}.',
  'file.isFolder': '{{file}} is a folder. Give one picture.',
  'note.looksBetween_one': 'One look was not drawn, and was made from the nearest pose that is.',
  'note.looksBetween_other':
    '{{count}} looks were not drawn, and were each made from the nearest pose that is.',
  'note.looksMade': 'All sixteen looks were made by turning the head of the neutral pose.',
  'note.looksHeld_one': '{{count}} look was missing, and repeats the nearest one.',
  'note.looksHeld_other': '{{count}} looks were missing, and repeat the nearest ones.',
  'note.converted_one': 'The colours of {{files}} were converted to sRGB, which hosts show.',
  'note.converted_other': 'The colours of {{files}} were converted to sRGB, which hosts show.',
  'note.profileUnread_one':
    'The colour profile of {{files}} is damaged or is for HDR, so its colours were taken as they are. If they look wrong, export it as sRGB.',
  'note.profileUnread_other':
    'The colour profiles of {{files}} are damaged or are for HDR, so their colours were taken as they are. If they look wrong, export them as sRGB.',
  'note.flatPicture_one':
    '{{files}} uses effects, adjustments or a colour mode that Petsmith cannot draw, so its stored flat picture was used.',
  'note.flatPicture_other':
    '{{files}} use effects, adjustments or colour modes that Petsmith cannot draw, so their stored flat pictures were used.',
  'note.effectsLeftOut_one':
    '{{files}} has layer effects or adjustments that Petsmith cannot draw, and no flat picture that could stand in, so they are left out. Merge them into their layers to keep them.',
  'note.effectsLeftOut_other':
    '{{files}} have layer effects or adjustments that Petsmith cannot draw, and no flat pictures that could stand in, so they are left out. Merge them into their layers to keep them.',
  'note.onePage_one': '{{files}} has pages of different sizes, and only the largest was read.',
  'note.onePage_other': '{{files}} have pages of different sizes, and only the largest of each was read.',
  'note.hiddenLeftOut_one':
    '{{files}} has hidden layers, which were left out. If they are frames, show them, or number them as “frame 1”, “frame 2”.',
  'note.hiddenLeftOut_other':
    '{{files}} have hidden layers, which were left out. If they are frames, show them, or number them as “frame 1”, “frame 2”.',
  'note.merged_one':
    '{{files}} has partial images with no delay, which were merged into the frame after them. If they were meant as frames, export it with a delay for each.',
  'note.merged_other':
    '{{files}} have partial images with no delay, which were merged into the frame after them. If they were meant as frames, export them with a delay for each.',
  'archive.sealed':
    '{{file}} is packed with {{format}}, which Petsmith cannot open. Unpack it, and import the folder.',
  'archive.damaged': '{{file}} is a damaged or incomplete archive. Download it again.',
  'aseprite.externalTiles':
    '{{file}} takes its tiles from another file. In Aseprite, convert its tilemap to a normal layer.',
  'extra.tooMany': 'There is no room for “{{name}}”: a pet has at most {{most}} extra actions.',
  'outfit.tooMany': 'There is no room for “{{name}}”: a pet has at most {{most}} outfits.',
  'note.madeExtra': '{{source}} fits no row of the sheet, so it is the extra action “{{name}}”.',
  'note.sleepMadeUp': 'The pet had no sleep, so the puppet made one up.',
  'note.wardrobeLeftOut_one':
    'pet.json declares {{files}}, which is missing or is no sheet or strip of the right size. It is left out.',
  'note.wardrobeLeftOut_other':
    'pet.json declares {{files}}, which are missing or are no sheets or strips of the right size. They are left out.',
  'note.rulesLeftOut_one': 'A rule of the schedule names no outfit or no valid time, and is left out.',
  'note.rulesLeftOut_other':
    '{{count}} rules of the schedule name no outfit or no valid time, and are left out.',
  'note.reduced_one': '{{files}} is far larger than a pet needs, so a reduced copy is kept.',
  'note.reduced_other': '{{files}} are far larger than a pet needs, so reduced copies are kept.',
} as const;
