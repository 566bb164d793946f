/** An Express app with one route for each name, each of which runs its input. The first call is on line 4. */
export function flawedApp(...names: string[]): string {
  const routes = (names.length > 0 ? names : ['run']).map(
    (name) => `app.get('/${name}', (req, res) => {\n  eval(req.query.${name});\n  res.end();\n});\n`,
  );
  return `const express = require('express');\nconst app = express();\n${routes.join('')}`;
}

export const safeApp = flawedApp().replace('eval(', 'JSON.parse(');
