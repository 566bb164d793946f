import type { Adapter } from '../../../routes/adapter.ts';

const AUTOLOADERS = ['@fastify/autoload', 'fastify-autoload', 'fastify-cli'];

/** An autoloader registers what each file in these folders exports as a plugin. */
export function fastifyAdapter(): Adapter {
  return {
    prepare({ program, resolver, pointsTo }) {
      const plugin = pointsTo.catalogue.type('fastify#Plugin');
      for (const file of program.files) {
        if (!plugin || !/(^|\/)(routes|plugins)\//.test(file.path)) continue;
        if (!AUTOLOADERS.some((name) => resolver.dependsOn(file.path, name))) continue;
        const exported = pointsTo.exportsNode(file);
        for (const node of [exported, pointsTo.load(exported, program.nameId('default'))])
          pointsTo.libraries.hand(node, plugin);
      }
    },
  };
}
