// What a generator is told. These stay in English, which every generator reads best.
export const prompts = {
  'prompt.base':
    'Draw one character for an animated desktop pet: {{description}}\nShow its whole body, standing at rest and facing the viewer, with its arms a little away from its sides. Keep the design simple and bold, so that it reads when it is only 100 pixels tall.',
  'prompt.baseFromReference': 'Take its looks from the attached reference picture.',
  'prompt.strip': 'Draw an animation strip of exactly {{count}} poses of one character: {{description}}',
  'prompt.sameCharacter':
    'It is the character in the attached reference picture. Keep its face, colours, markings and proportions exactly.',
  'prompt.styled': 'Style: {{style}}',
  'prompt.styleOfReference': 'that of the reference picture.',
  'prompt.style.pixel':
    'chunky pixel art, with square pixels of one size, a small palette and a dark outline.',
  'prompt.style.plush': 'a soft plush toy, with short fur, visible seams and a clean edge.',
  'prompt.style.sticker': 'a glossy sticker cartoon, with bright fills and a thick, even outline.',
  'prompt.style.clay': 'a hand-modelled clay figure, matte and rounded, under even light.',
  'prompt.style.flat': 'flat vector shapes in a few solid colours, with no gradients.',
  'prompt.style.painterly': 'a storybook painting, with visible brushwork inside a crisp silhouette.',
  'prompt.oneLine': 'Lay the poses out in one line, from left to right.',
  'prompt.twoLines':
    'Lay the poses out in two lines of {{count}}, from left to right and the top line first.',
  'prompt.canvas': 'The picture is {{width}}×{{height}} ({{shape}}).',
  'prompt.guide':
    'The attached guide shows a slot for each pose, and the ground line. Follow it, but do not draw any of its lines.',
  'prompt.oneScale':
    'Draw every pose at one scale. Feet that are down stand on one ground line. Leave a clear gap between poses and round the edge of the picture, so that nothing touches or is cut off.',
  'prompt.inMiddle': 'Stand it in the middle, with clear room on every side.',
  'prompt.key':
    'The background is one flat colour, {{name}} {{hex}}, right to the edges. The character must not contain that colour or any near it.',
  'prompt.without':
    'No shadows, floor or scenery. No text, numbers, borders or grid lines. No detached effects, such as motion lines, dust, sparkles or speech bubbles.',
  'prompt.colour.green': 'green',
  'prompt.colour.magenta': 'magenta',
  'prompt.colour.blue': 'blue',
  'prompt.colour.cyan': 'cyan',
  'prompt.colour.yellow': 'yellow',

  // Each is a heading and then its frames, one to a line.
  'prompt.act.idle':
    'It idles, awake and calm, facing the viewer. The changes are small.\nAt rest, as in the reference.\nBreathes in, and its chest lifts a little.\nThe top of the breath, with its eyes closed in a blink.\nEyes open again, and it starts to breathe out.\nSettles a little lower than at rest.\nAlmost back at rest.',
  'prompt.act.run':
    'It runs on the spot, seen from the side and facing the {{side}} of the picture in every pose. The cycle loops.\nThe near leg lands in front, and the far leg trails.\nIts weight sinks onto the near leg.\nIt pushes off, as the far leg swings through.\nIn the air, with the far leg reaching forward.\nThe far leg lands in front, and the near leg trails.\nIts weight sinks onto the far leg.\nIt pushes off, as the near leg swings through.\nIn the air, with the near leg reaching forward.',
  'prompt.act.waving':
    'It waves hello, facing the viewer, with its feet still. With no arms, it uses a paw, a wing or its tail.\nBegins to lift one arm.\nThe arm is high, and tipped away from its head.\nThe arm is high, and tipped toward its head.\nThe arm is half way down, and it smiles.',
  'prompt.act.jumping':
    'It jumps straight up for joy, facing the viewer. The whole body leaves the ground, along the guide’s arc.\nCrouches on the ground.\nSprings up, stretched, with its feet off the ground.\nThe peak, a third of its height above the ground.\nFalls, with its legs reaching down.\nLands, with its knees bent.',
  'prompt.act.failed':
    'Something has gone wrong, and it is dejected. It faces the viewer.\nStartled.\nIts face falls.\nIts head and shoulders begin to droop.\nSlumps, with its eyes lowered.\nAt its lowest, with its eyes closed.\nStays low, and sighs.\nLifts its head a little.\nHalf way back up, and still sad.',
  'prompt.act.waiting':
    'It waits for the viewer’s answer, facing them, with its feet still.\nLooks at the viewer, expectant.\nLeans forward a little.\nTilts its head to one side.\nHolds out an open hand, asking.\nTilts its head the other way.\nUpright again, and still expectant.',
  'prompt.act.busy':
    'It is busy at work, facing the viewer, with its feet still. It does not run or walk. Any tool touches its body.\nConcentrates, with both hands in front.\nTaps with one hand.\nTaps with the other.\nLeans in, working fast with both.\nNods.\nSits back a little, still concentrating.',
  'prompt.act.jog':
    'It runs on the spot, facing the viewer. The cycle loops.\nOne foot lands, and the other knee is up.\nIts weight sinks onto that foot.\nPushes off, with both feet in the air.\nThe other foot lands, and the first knee is up.\nIts weight sinks onto that foot.\nPushes off, with both feet in the air.',
  'prompt.act.review':
    'It looks over finished work, thoughtfully, facing the viewer, with its feet still.\nRaises a hand to its chin.\nPeers down to one side.\nNarrows its eyes.\nPeers down to the other side.\nNods.\nLooks up, satisfied.',
  'prompt.act.looks':
    'It looks in one direction after another, going clockwise. Its feet and body stay as in the reference, facing the viewer: only its eyes and head turn. Left and right are the picture’s own, as the viewer sees them. The dot in each slot of the guide shows where it looks.',
  'prompt.look': 'Looks {{direction}} ({{degrees}}° clockwise from straight up).',
  'prompt.directions':
    'straight up\nup, and a little to the right\nup and to the right\nto the right, and a little up\nstraight to the right\nto the right, and a little down\ndown and to the right\ndown, and a little to the right\nstraight down\ndown, and a little to the left\ndown and to the left\nto the left, and a little down\nstraight to the left\nto the left, and a little up\nup and to the left\nup, and a little to the left',
  'prompt.right': 'right',
  'prompt.left': 'left',

  'prompt.redo': 'Please draw that picture again, with these corrections:',
  'prompt.unchanged': 'All else stays as it was asked for:',
  'prompt.fix.count_one': 'It has {{count}} pose. Draw exactly {{wanted}}.',
  'prompt.fix.count_other': 'It has {{count}} poses. Draw exactly {{wanted}}.',
  'prompt.fix.clipped':
    'The edge of the picture cuts off part of the character. Draw it smaller, so that all of every pose is inside.',
  'prompt.fix.touching': 'Some poses touch. Draw them smaller, with a clear gap between each and the next.',
  'prompt.fix.nearKey':
    'The background is too like the character’s own colours. Make it flat {{name}} {{hex}}.',
  'prompt.fix.background':
    'The background is not plain. Make it flat {{name}} {{hex}}, with nothing else in it.',
  'prompt.fix.flatJump': 'The character never leaves the ground. Lift its whole body in the middle poses.',
  'prompt.fix.proportions':
    'The character’s proportions have changed. Match the reference picture: the same head, body and limbs, at the same sizes.',
  'prompt.fix.colours': 'The character’s colours have changed. Match those of the reference picture.',
} as const;
