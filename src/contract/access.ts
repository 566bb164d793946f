import type { Call, Role, TokenScope } from './call.ts';

export function leastRoleOf({ role, method }: Call): Role {
  return role ?? (method === 'GET' ? 'viewer' : 'member');
}

export function scopeOf(call: Call): TokenScope | 'no_token' {
  const role = leastRoleOf(call);
  if (call.access !== 'member' || role === 'owner') return 'no_token';
  return call.scope ?? (call.method === 'GET' && role === 'viewer' ? 'read' : 'no_token');
}
