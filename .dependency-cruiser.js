// The rooms of src/, top to bottom, as docs/modules.md describes them.
const PLAIN = [
  'helpers',
  'messages',
  'pixels',
  'atlas',
  'cutout',
  'motion',
  'hosts',
  'import',
  'arrange',
  'lint',
  'export',
  'share',
  'migrations',
  'jobs',
  'core',
];
const BROWSER = ['browser', 'viewer', 'editor', 'offline'];
const NODE = ['node', 'server', 'cli', 'library'];
const ROOMS = [...PLAIN, ...BROWSER, ...NODE];

const inRooms = (rooms) => `^src/(${rooms.join('|')})/`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    forbid('no-circles', {}, { circular: true }),
    forbid('every-folder-is-a-room', { path: '^src/', pathNot: inRooms(ROOMS) }, {}),
    ...ROOMS.slice(0, -1).map((room, at) =>
      forbid(
        `${room}-imports-only-from-above`,
        { path: inRooms([room]) },
        { path: inRooms(ROOMS.slice(at + 1)) },
      ),
    ),
    forbid(
      'migrations-load-only-when-needed',
      { pathNot: inRooms(['migrations']) },
      { path: inRooms(['migrations']), dynamic: false },
    ),
    forbid('node-needs-no-browser', { path: inRooms(NODE) }, { path: inRooms(BROWSER) }),
    forbid('editor-needs-no-viewer', { path: inRooms(['editor']) }, { path: inRooms(['viewer']) }),
    forbid('library-needs-no-shell', { path: inRooms(['library']) }, { path: inRooms(['server', 'cli']) }),
    forbid('node-only-in-its-rooms', { pathNot: inRooms(NODE) }, { dependencyTypes: ['core'] }),
    forbid(
      'interface-packages-only-in-the-editor',
      { pathNot: inRooms(['editor']) },
      { path: 'node_modules/(@types/)?(react|react-[^/]*|konva|zustand|lucide-react|idb)/' },
    ),
  ],
  options: {
    exclude: '\\.test\\.ts$',
    doNotFollow: 'node_modules',
    // A circle of types is a circle too.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
