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

// The floors of src/editor, from the bottom up.
const FLOORS = ['ui', 'storage', 'model', 'page', 'parts', 'canvas', 'features', 'shell'];

const onFloors = (floors) => `^src/editor/(${floors.join('|')})/`;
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
    forbid('every-editor-folder-is-a-floor', { path: '^src/editor/.+/', pathNot: onFloors(FLOORS) }, {}),
    ...FLOORS.slice(0, -1).map((floor, at) =>
      forbid(
        `${floor}-imports-only-from-below`,
        { path: onFloors([floor]) },
        { path: onFloors(FLOORS.slice(at + 1)) },
      ),
    ),
    forbid(
      'ui-knows-nothing-of-pets',
      { path: onFloors(['ui']) },
      { path: inRooms(PLAIN.slice(PLAIN.indexOf('atlas'))) },
    ),
    forbid(
      'features-stand-alone',
      { path: '^src/editor/features/([^/]+)/' },
      { path: onFloors(['features']), pathNot: '^src/editor/features/$1/' },
    ),
    forbid(
      'only-the-list-names-features',
      { pathNot: '^src/editor/(features/|shell/features)' },
      { path: onFloors(['features']) },
    ),
    forbid(
      'the-model-needs-no-react',
      { path: onFloors(['model']) },
      { path: ['node_modules/(@types/)?(react|react-[^/]*|konva)/', onFloors(['ui'])] },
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
