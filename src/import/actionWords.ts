import type { Action } from '../atlas/actions';

/** Words in file and folder names that mean an action. `left` or `right` turns a run sideways. */
export const ACTION_WORDS: Record<Action, readonly string[]> = {
  idle: ['idle', 'idling', 'stand', 'standing', '待机', '空闲', '站立'],
  'running-right': ['walk', 'walking', 'runningright', 'runright', 'walkright', '走'],
  'running-left': ['runningleft', 'runleft', 'walkleft'],
  waving: ['waving', 'wave', 'greet', 'greeting', '挥手', '招手', '打招呼'],
  jumping: ['jumping', 'jump', 'hop', '跳跃', '跳'],
  failed: ['failed', 'fail', 'failure', 'error', 'sad', '失败'],
  waiting: ['waiting', 'wait', '等待'],
  running: ['running', 'run', 'working', 'busy', '工作', '运行', '跑'],
  review: ['review', 'reviewing', 'thinking', 'think', '审查', '审阅', '思考'],
};

export const SIDE_WORDS = { left: ['left', 'west', '左'], right: ['right', 'east', '右'] };
export const END_ON_WORDS = { front: ['down', 'south', 'front'], back: ['up', 'north', 'back'] };
export const LOOK_WORDS = ['look', 'looks', 'looking', 'gaze', 'direction', 'directions', '视线', '朝向'];
export const NEUTRAL_WORDS = ['neutral'];

/** Clockwise from up. */
export const COMPASS_WORDS = [
  'up',
  'up right',
  'right',
  'down right',
  'down',
  'down left',
  'left',
  'up left',
];

/** Words for poses that hosts do not have, from PetGen's guide and from games, with the nearest action. */
export const GUESSED_WORDS: Partial<Record<Action, readonly string[]>> = {
  waving: ['happy', 'cheer', 'hello', 'celebrate'],
  jumping: ['play', 'playing', 'special', 'bounce'],
  failed: ['sleep', 'sleeping', 'hurt', 'hit', 'damage', 'die', 'death', 'dead', 'cry', 'fall', '睡'],
  waiting: ['sit', 'sitting', 'crouch', '坐'],
  running: ['attack', 'work', 'typing', 'dash', 'sprint'],
  review: ['eat', 'eating', 'read', 'reading', 'inspect', '吃'],
};
