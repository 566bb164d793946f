export function alertAt(uri: string, startLine: number, more = {}) {
  const locations = [{ physicalLocation: { artifactLocation: { uri }, region: { startLine } } }];
  return { ruleId: 'eval', message: { text: 'Input is [evaluated](1).' }, locations, ...more };
}

export function sarifOf(results: object[], name = 'Other Tool') {
  const properties = { tags: ['external/cwe/cwe-094'], 'security-severity': '9.3' };
  const rules = [{ id: 'eval', shortDescription: { text: 'Evaluated input' }, properties }];
  return { version: '2.1.0', runs: [{ tool: { driver: { name }, extensions: [{ rules }] }, results }] };
}
