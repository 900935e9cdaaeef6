/** By the `data-menu` of each area. A command that no feature brings is left out. */
export const MENUS = {
  sheet: [
    ['command.openCell', 'ui.copy', 'command.cut', 'command.paste', 'command.duplicate', 'command.toTray'],
    [
      'command.flip',
      'command.steady',
      'command.replace',
      'command.saveFrame',
      'command.saveFrameAtSource',
      'command.cuts',
    ],
    ['command.selectRow'],
  ],
  rows: [
    ['command.replaceRow', 'kit.getPrompt', 'command.takes'],
    ['command.flipRow', 'command.mirrorRun', 'command.mirrorOtherRun', 'command.sendRow'],
    ['command.saveRow', 'command.saveRowAtSource', 'command.clearRow', 'extra.remove'],
  ],
  timeline: [
    ['command.earlier', 'command.later', 'command.holdLonger', 'command.holdShorter', 'command.removeSteps'],
    ['command.faster', 'command.slower', 'command.reverse', 'command.pingPong', 'command.reset'],
  ],
  tray: [['command.place', 'remix.open', 'command.discard']],
} as const;
