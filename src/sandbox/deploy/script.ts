import type { DeploymentInstructions, FlagSetup } from '../../core/deployment.ts';
import { serviceRecipes } from './services.ts';

/** A deployment's steps in their order, for people to read. */
export function describeSteps(instructions: DeploymentInstructions, flags: FlagSetup[]): string {
  const { install, services = [], build, migrate, seed, processes = {}, start } = instructions;
  const steps = [
    ['Install, with the package registries', install],
    ...services.map((service) => [`Service: ${service}`, serviceRecipes[service].script]),
    ['Build', build],
    ['Migrate', migrate],
    ['Seed', seed],
    ['Start', start],
    ...Object.entries(processes).map(([name, script]) => [`Process: ${name}`, script]),
    ...flags.map(({ name, script }) => [`Flag: ${name.replace(/\s/g, ' ')}`, script]),
  ];
  return steps.flatMap(([title, script]) => (script?.trim() ? [`# ${title}\n${script.trim()}\n`] : [])).join('\n');
}
