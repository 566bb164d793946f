export { bubblewrap } from './bubblewrap/bubblewrap.ts';
export { Deployment, type PlantedFlag, type RunningApp } from './deploy/deployment.ts';
export { detectDeployment } from './detect/detect.ts';
export { MASK, Masker } from './mask.ts';
export { type Box, SandboxError } from './sandbox.ts';
export { readSandboxSettings, type SandboxSettings } from './settings.ts';
