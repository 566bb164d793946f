const entryPoints = ['cli', 'server'];
const features = ['privacy', 'github', 'scans', 'billing', 'projects', 'waitlist', 'accounts'];

/** A folder of src/ may import only from the rows below its own. */
const rows = [
  ...[...entryPoints, ...features].map((folder) => [folder]),
  ['audit'],
  ['agents'],
  ['proof'],
  ['engine', 'sandbox', 'sources'],
  ['core'],
  ['contract'],
  ['platform'],
];

const inside = (folders) => `^src/(${folders.join('|')})/`;

const importOrder = rows.flatMap((row, index) =>
  row.map((folder) => ({
    name: `${folder}-imports-downward`,
    from: { path: inside([folder]) },
    to: { path: '^src/', pathNot: inside([folder, ...rows.slice(index + 1).flat()]) },
  })),
);

const forbidden = [
  ...importOrder,
  {
    name: 'folder-has-a-row',
    from: { path: '^src/', pathNot: inside(rows.flat()) },
    to: {},
  },
  {
    name: 'platform-is-for-entry-points-and-features',
    from: { path: '^src/', pathNot: inside([...entryPoints, ...features, 'platform']) },
    to: { path: inside(['platform']) },
  },
  {
    name: 'web-imports-only-the-contract',
    from: { path: '^web/' },
    to: { path: '^src/', pathNot: inside(['contract']) },
  },
  {
    name: 'src-stands-alone',
    from: { path: '^src/' },
    to: { path: '^(web|bench|test|scripts)/' },
  },
  {
    name: 'src-needs-no-dev-dependency',
    from: { path: '^src/' },
    to: { dependencyTypes: ['npm-dev'], dependencyTypesNot: ['type-only'], pathNot: '^node_modules/@types/' },
  },
  {
    name: 'no-cycle-at-run-time',
    // A front end follows its grammar, in which statements and expressions hold each other.
    from: { pathNot: '^src/engine/languages/[^/]+/' },
    to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
  },
];

export default {
  forbidden: forbidden.map((rule) => ({ severity: 'error', ...rule })),
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default', 'types'] },
  },
};
