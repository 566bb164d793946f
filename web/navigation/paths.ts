export interface OrganisationParams {
  org: string;
}
export interface ProjectParams extends OrganisationParams {
  project: string;
}
export interface ScanParams extends ProjectParams {
  scan: string;
}

const organisation = ({ org }: OrganisationParams) => `/organisations/${org}`;
const project = (params: ProjectParams) => `${organisation(params)}/projects/${params.project}`;
const scan = (params: ScanParams) => `${project(params)}/scans/${params.scan}`;

/** The dashboard's addresses. They take the same parameters as the API's calls. */
export const paths = {
  organisation,
  integrations: (params: OrganisationParams) => `${organisation(params)}/integrations`,
  billing: (params: OrganisationParams) => `${organisation(params)}/billing`,
  usage: (params: OrganisationParams) => `${organisation(params)}/billing/usage`,
  organisationFindings: (params: OrganisationParams) => `${organisation(params)}/findings`,
  organisationSettings: (params: OrganisationParams) => `${organisation(params)}/settings`,
  githubSetup: '/setup/github',
  newProject: (params: OrganisationParams) => `${organisation(params)}/projects/create`,
  project,
  scans: (params: ProjectParams) => `${project(params)}/scans`,
  findings: (params: ProjectParams) => `${project(params)}/findings`,
  checks: (params: ProjectParams) => `${project(params)}/checks`,
  instructions: (params: ProjectParams) => `${project(params)}/deployment_instructions`,
  env: (params: ProjectParams) => `${project(params)}/env`,
  flags: (params: ProjectParams) => `${project(params)}/flags`,
  projectSettings: (params: ProjectParams) => `${project(params)}/settings`,
  scan,
  deployment: (params: ScanParams & { deployment: string }, page: 'error' | 'logs' | 'script') =>
    `${scan(params)}/deployments/${params.deployment}/${page}`,
  finding: (params: ScanParams & { finding: string }) => `${scan(params)}/findings/${params.finding}`,
};
