import { nodeBuild } from './scripts/build-node.mjs';

export default {
  entry: [...Object.values(nodeBuild.entryPoints), 'web/main.tsx', 'bench/{main,floor,peak-memory}.ts'],
  project: ['{src,web,bench,scripts,test}/**/*.{ts,tsx,mjs}', '!test/cases/**'],
  ignoreExportsUsedInFile: { interface: true, type: true },
};
