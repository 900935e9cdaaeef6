import { drawOver } from '../../../pixels/painting';
import type { Pixels } from '../../../pixels/pixels';
import { lengthOf, times, unitOf } from '../../../pixels/vectors';
import type { Stance } from '../poseSchema';
import { closeLids, slideIris } from './eyes';
import { paintOver, type Cover, type Skin } from './ink';
import { DRAW_MARK } from './marks';
import { drawMouth } from './mouth';
import type { Face } from './readFace';

/** Beyond this, lids that the artist has drawn are shown. */
const NEARLY_CLOSED = 0.75;

function wipe(picture: Pixels, { cover, skin }: { cover: Cover; skin: Skin }): void {
  cover.pixels.forEach((pixel, at) => paintOver(picture, pixel, skin, cover.shares[at]));
}

function paintEyes(
  pieces: readonly Pixels[],
  { eyes, ink, drawn, skinPiece }: Face,
  { look, lids, mood }: Stance,
): void {
  const ofMood = mood && lids > 0 && drawn[mood === 'happy' ? 'eyesHappy' : 'eyesSad'];
  const own = ofMood || (lids >= NEARLY_CLOSED && drawn.eyesClosed);
  // The eyes lead: they are all the way round when the face is not.
  const gaze = times(unitOf(look), Math.min(1, 1.5 * lengthOf(look)));
  for (const eye of eyes) {
    // An eye of a few blocks has no room to move, or to be half shut.
    const isTiny = ink.softness === 0 && eye.radiusY < 2.5;
    const closed = isTiny || mood === 'happy' ? Math.round(lids) : lids;
    if (own) wipe(pieces[eye.piece], eye);
    else if (closed < 1 && lengthOf(look) > 0 && !isTiny) slideIris(pieces[eye.piece], eye, gaze, ink);
    if (!own && closed > 0) closeLids(pieces[eye.piece], eye, closed, mood, ink);
  }
  if (own) drawOver(pieces[eyes.at(0)?.piece ?? skinPiece], own, 0, 0);
}

function paintMouth(
  pieces: readonly Pixels[],
  { mouth, ink, drawn, skinPiece }: Face,
  shape: NonNullable<Stance['mouth']>,
): void {
  const own = shape === 'frown' ? drawn.mouthSad : shape !== 'flat' && drawn.mouthOpen;
  if (mouth) wipe(pieces[mouth.piece], mouth);
  if (own) drawOver(pieces[mouth?.piece ?? skinPiece], own, 0, 0);
  else if (mouth) drawMouth(pieces[mouth.piece], mouth, shape, ink);
}

/** Changes the pieces in place. */
export function paintFace(pieces: readonly Pixels[], face: Face, stance: Stance): void {
  paintEyes(pieces, face, stance);
  if (stance.mouth) paintMouth(pieces, face, stance.mouth);
  for (const mark of stance.marks ?? []) if (face.place) DRAW_MARK[mark](pieces, face, face.place);
}
