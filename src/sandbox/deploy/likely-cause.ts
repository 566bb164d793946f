/** The first match wins. `$1` is the pattern's first group. */
const causes: [RegExp, string][] = [
  [/\b(?:initdb|pg_ctl): command not found/, "PostgreSQL isn't on this machine. Run: apt-get install postgresql"],
  [/redis-server: command not found/, "Redis isn't on this machine. Run: apt-get install redis-server"],
  [/ensurepip is not\s+available/, "Python's venv module isn't on this machine. Run: apt-get install python3-venv"],
  [/ENOSPC|No space left on device/, 'The sandbox is full. Raise SANDBOX_DISK_MB.'],
  [/heap out of memory|MemoryError/, 'It ran out of memory.'],
  [/([\w.+-]+): (?:command )?not found/, "$1 isn't installed. Add it to the install script, or to this machine."],
  [/\bE40[13]\b|\b401 (?:Unauthorized|Client Error)/, 'A registry refused the request. It may need credentials.'],
  [/`npm ci` can only install/, "The lockfile is missing, or doesn't match package.json."],
  [/No matching (?:distribution|version) found for (\S+)/, 'No allowed registry has a version of $1 that fits.'],
  [/\bE404\b/, "A package isn't in the registry. A private one needs registry credentials."],
  [/Missing script: "?([\w:-]+)/, 'package.json has no script named $1.'],
  [/(?:Cannot find module|can't open file) '([./][^']*)'/, "$1 doesn't exist. Check the script, or add a build step."],
  [
    /(?:Cannot find (?:module|package)|No module named) '?([\w@./-]+)/,
    "$1 isn't installed. Check the install script and the project's list of dependencies.",
  ],
  [/(?:ECONNREFUSED.*:5432|port 5432 failed)/, 'The app needs PostgreSQL. Add postgres to its services.'],
  [/(?:ECONNREFUSED|connecting to).*:6379/, 'The app needs Redis. Add redis to its services.'],
  [/ECONNREFUSED.*:(3306|27017)/, 'The app needs a database on port $1. Only PostgreSQL and Redis are provided.'],
  [/(?:role|database) "([^"]+)" does not exist/, 'PostgreSQL has no $1. Set POSTGRES_USER and POSTGRES_DB to match.'],
  [/relation "[^"]+" does not exist|no such table/, 'A table is missing. Add a migration script.'],
  [
    /ENOTFOUND|EAI_AGAIN|ENETUNREACH|name resolution|Name or service not known|translate host name/,
    'It tried to reach another host. The app has no network, and its services are on 127.0.0.1.',
  ],
  [
    /(?:KeyError: '|[Mm]issing |variable not found: |Set the )([A-Z][A-Z\d]*_[A-Z\d_]+)/,
    'The environment variable $1 seems to be missing.',
  ],
  [
    /\b([A-Z][A-Z\d]*_[A-Z\d_]+)\b.{0,40}(?:not set|required|missing|not defined|must be set|not be empty)/,
    'The environment variable $1 seems to be missing.',
  ],
  [/EADDRINUSE|Address already in use/, 'Two processes want the same port.'],
  [/listen EACCES/, "The app can't listen on a port below 1024 in the sandbox."],
  [/EROFS|Read-only file system/, 'It wrote outside its own folder, its home and /tmp. The rest is read-only.'],
  [/SyntaxError/, "The code has a syntax error, or needs a newer runtime than this machine's."],
];

export function likelyCause(lastLines: string[]): string | undefined {
  const text = lastLines.join('\n');
  for (const [pattern, cause] of causes) {
    const match = pattern.exec(text);
    if (match) return cause.replace('$1', () => match[1] ?? '');
  }
  return undefined;
}
