import { DEPENDENCY_RULE } from '../../core/dependencies.ts';
import type { Rule } from '../../core/rule.ts';

export const dependencyRule: Rule & { help: string } = {
  id: DEPENDENCY_RULE,
  title: 'Vulnerable dependency',
  cwes: [1395],
  severity: 'high',
  impact: 'A lockfile names a version of a package that has a published advisory.',
  help:
    'Upgrade to the fixed version, and commit the lockfile. If another package brings this one in, upgrade that ' +
    'package or override the version. With no fix, read the advisory to see whether your use is affected, and then replace the package or accept the risk.',
};
