CREATE TABLE public.check_decisions (
    id integer NOT NULL,
    project_id uuid NOT NULL,
    kind text NOT NULL,
    head_commit text,
    pull_request integer,
    finding_id uuid,
    user_id uuid,
    actor text NOT NULL,
    reason text,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL
);
ALTER TABLE public.check_decisions ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.check_decisions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.check_settings (
    project_id uuid NOT NULL,
    report_only boolean NOT NULL,
    second_approver boolean NOT NULL
);
CREATE TABLE public.deployment_logs (
    deployment_id uuid NOT NULL,
    log text NOT NULL,
    number integer NOT NULL,
    text text NOT NULL
);
CREATE TABLE public.deployments (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    project_id uuid NOT NULL,
    scan_id uuid,
    folder text DEFAULT ''::text NOT NULL,
    status text NOT NULL,
    script text DEFAULT ''::text NOT NULL,
    port integer,
    failure jsonb,
    logins jsonb DEFAULT '[]'::jsonb NOT NULL,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL,
    started_at timestamp(3) with time zone,
    finished_at timestamp(3) with time zone
);
CREATE TABLE public.env_variables (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    project_id uuid NOT NULL,
    name text NOT NULL,
    sealed_value text,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.finding_events (
    id bigint NOT NULL,
    finding_id uuid NOT NULL,
    scan_id uuid,
    state text NOT NULL,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL,
    actor text,
    reason text
);
ALTER TABLE public.finding_events ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.finding_events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.findings (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    project_id uuid NOT NULL,
    number integer NOT NULL,
    state text NOT NULL,
    severity_order smallint NOT NULL,
    ignore_reason text,
    last_scan_id uuid NOT NULL,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL,
    change_ref text,
    replay jsonb
);
CREATE TABLE public.flags (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    project_id uuid NOT NULL,
    name text NOT NULL,
    description text DEFAULT ''::text NOT NULL,
    owner text,
    script text DEFAULT ''::text NOT NULL,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.github_access (
    user_id uuid NOT NULL,
    repository_id bigint NOT NULL,
    permission text NOT NULL
);
CREATE TABLE public.github_app (
    only_row boolean DEFAULT true NOT NULL,
    sealed_credentials text NOT NULL,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL,
    CONSTRAINT github_app_only_row_check CHECK (only_row)
);
CREATE TABLE public.github_changes (
    project_id uuid NOT NULL,
    ref text NOT NULL,
    repository_id bigint NOT NULL,
    pull_request integer,
    state text NOT NULL,
    origin text NOT NULL,
    author_id bigint,
    head_branch text NOT NULL,
    head_commit text NOT NULL,
    base_branch text NOT NULL,
    base_commit text NOT NULL,
    read_at timestamp(3) with time zone NOT NULL,
    scan_id uuid,
    approved_ignores jsonb DEFAULT '[]'::jsonb NOT NULL,
    summary_id bigint,
    summary_hash text
);
CREATE TABLE public.github_checks (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    repository_id bigint NOT NULL,
    head_commit text NOT NULL,
    requests integer DEFAULT 1 NOT NULL,
    requests_met integer DEFAULT 0 NOT NULL,
    requested_at timestamp(3) with time zone DEFAULT now() NOT NULL,
    external_id uuid DEFAULT gen_random_uuid() NOT NULL,
    run_id bigint,
    scans text,
    posted_hash text,
    is_completed boolean DEFAULT false NOT NULL,
    is_annotated boolean DEFAULT false NOT NULL,
    is_unsure boolean DEFAULT false NOT NULL
);
CREATE TABLE public.github_deliveries (
    id text NOT NULL,
    event text NOT NULL,
    payload text,
    received_at timestamp(3) with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.github_identities (
    user_id uuid NOT NULL,
    github_id bigint NOT NULL,
    login text NOT NULL,
    signs_in boolean NOT NULL,
    sealed_tokens text,
    access_read_at timestamp with time zone
);
CREATE TABLE public.github_installations (
    id bigint NOT NULL,
    account_id bigint NOT NULL,
    account_name text NOT NULL,
    account_type text NOT NULL,
    state text NOT NULL,
    organisation_id uuid,
    read_at timestamp with time zone NOT NULL,
    grew_at timestamp with time zone
);
CREATE TABLE public.github_integrations (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    organisation_id uuid NOT NULL,
    account_id bigint NOT NULL,
    account_name text NOT NULL,
    account_type text NOT NULL,
    installation_id bigint,
    linked_by uuid,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.github_posting_leases (
    repository_id bigint NOT NULL,
    holder uuid NOT NULL,
    ends_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.github_replies (
    project_id uuid NOT NULL,
    topic text NOT NULL,
    pull_request integer NOT NULL,
    thread_id bigint,
    text text NOT NULL,
    is_sent boolean DEFAULT false NOT NULL,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.github_repositories (
    id bigint NOT NULL,
    installation_id bigint NOT NULL,
    owner text NOT NULL,
    name text NOT NULL,
    private boolean NOT NULL,
    archived boolean NOT NULL,
    default_branch text NOT NULL,
    granted boolean NOT NULL,
    had_project boolean DEFAULT false NOT NULL,
    project_id uuid,
    read_at timestamp with time zone NOT NULL
);
CREATE TABLE public.github_states (
    hash text NOT NULL,
    purpose text NOT NULL,
    expires_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.github_threads (
    finding_id uuid NOT NULL,
    comment_id bigint NOT NULL
);
CREATE TABLE public.inspections (
    project_id uuid NOT NULL,
    asked integer DEFAULT 0 NOT NULL,
    answered integer DEFAULT 0 NOT NULL,
    result jsonb,
    variable_names jsonb,
    failure text
);
CREATE TABLE public.kysely_migration (
    name character varying(255) NOT NULL,
    "timestamp" character varying(255) NOT NULL
);
CREATE TABLE public.kysely_migration_lock (
    id character varying(255) NOT NULL,
    is_locked integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.memberships (
    user_id uuid NOT NULL,
    organisation_id uuid NOT NULL,
    role text NOT NULL,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.organisations (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    balance bigint DEFAULT 0 NOT NULL,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.projects (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    organisation_id uuid NOT NULL,
    name text NOT NULL,
    code_provider text NOT NULL,
    status text NOT NULL,
    repository_url text,
    branch text,
    zip_key text,
    zip_name text,
    indexer_chunks_count integer,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL,
    github_repository_id bigint,
    deployment_instructions json,
    sealed_logins text,
    deploy_in_scans boolean DEFAULT true NOT NULL,
    share_secrets_with_forks boolean DEFAULT false NOT NULL,
    has_deployed boolean DEFAULT false NOT NULL
);
CREATE TABLE public.registry_credentials (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    project_id uuid NOT NULL,
    url text NOT NULL,
    username text,
    variable text,
    sealed_token text NOT NULL,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.scan_reports (
    scan_id uuid NOT NULL,
    version text NOT NULL,
    files_read jsonb NOT NULL,
    skipped jsonb NOT NULL,
    comparison jsonb,
    proof jsonb
);
CREATE TABLE public.scans (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    project_id uuid NOT NULL,
    number integer NOT NULL,
    kind text NOT NULL,
    request jsonb NOT NULL,
    started_by uuid,
    status text NOT NULL,
    attempt integer DEFAULT 0 NOT NULL,
    interruptions integer DEFAULT 0 NOT NULL,
    progress jsonb,
    fail_reason text,
    fail_message text,
    git_branch text,
    git_commit text,
    complete boolean DEFAULT false NOT NULL,
    coverage jsonb,
    finding_counts jsonb DEFAULT '{}'::jsonb NOT NULL,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL,
    started_at timestamp(3) with time zone,
    finished_at timestamp(3) with time zone,
    change jsonb
);
CREATE TABLE public.sightings (
    scan_id uuid NOT NULL,
    finding_id uuid NOT NULL,
    "position" integer NOT NULL,
    is_new boolean NOT NULL,
    details jsonb NOT NULL,
    in_change jsonb,
    proof jsonb
);
CREATE TABLE public.tokens (
    hash text NOT NULL,
    user_id uuid NOT NULL,
    kind text NOT NULL,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL,
    expires_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.users (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    email text,
    auth_provider text NOT NULL,
    permissions integer DEFAULT 0 NOT NULL,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL
);
INSERT INTO public.check_decisions OVERRIDING SYSTEM VALUE VALUES (1, '62cc6a51-1f10-4f40-b053-2f63db1244ae', 'dismiss', '87478b12ca8fce2261696b3b858a02309d848992', 1, '7ba9112c-4569-4326-ac99-995c2f126baa', NULL, 'grace', 'Only staff can reach it', '2026-12-25 16:59:37.537+00');
INSERT INTO public.env_variables VALUES ('beaa738f-4de0-45c7-b58c-415eebda4d5c', '9550daa3-c611-48de-be5d-380d94b685d2', 'API_KEY', 'v1.L-4sXHSJuhI6wyvn.1BRSSCi5YyGcEpej2Wpr2w.rWVbpfWBElj94JcenFQ', '2026-12-25 16:59:41.93+00', '2026-12-25 16:59:41.93+00');
INSERT INTO public.finding_events OVERRIDING SYSTEM VALUE VALUES (1, '35eedb4c-e57b-4dde-98b6-72329dfcd818', 'af2c9d35-f7db-4407-a497-778724361087', 'open', '2026-12-25 16:59:31.262+00', NULL, NULL);
INSERT INTO public.finding_events OVERRIDING SYSTEM VALUE VALUES (2, '7ba9112c-4569-4326-ac99-995c2f126baa', '476bc503-473a-4f12-a301-43ce2c5d0d5c', 'open', '2026-12-25 16:59:36.068+00', NULL, NULL);
INSERT INTO public.finding_events OVERRIDING SYSTEM VALUE VALUES (3, '7ba9112c-4569-4326-ac99-995c2f126baa', NULL, 'dismissed', '2026-12-25 16:59:37.537+00', 'grace', 'Only staff can reach it');
INSERT INTO public.finding_events OVERRIDING SYSTEM VALUE VALUES (4, '5f0d022a-b4fc-451d-9fc6-1730bc10b095', 'b3d271a7-00c7-40f4-b4a4-10bce909471a', 'dismissed', '2026-12-25 16:59:40.646+00', 'grace', 'Only staff can reach it');
INSERT INTO public.finding_events OVERRIDING SYSTEM VALUE VALUES (5, 'fd80b81b-d47e-46ed-a2fa-492c5ebb7f9e', '8af63a84-6dad-44ee-8dc2-bb094c51b592', 'open', '2026-12-25 16:59:44.494+00', NULL, NULL);
INSERT INTO public.finding_events OVERRIDING SYSTEM VALUE VALUES (6, 'b873a807-c06e-4d8f-aaa6-ca94013a47f2', '8af63a84-6dad-44ee-8dc2-bb094c51b592', 'open', '2026-12-25 16:59:44.494+00', NULL, NULL);
INSERT INTO public.finding_events OVERRIDING SYSTEM VALUE VALUES (7, '02203b56-35fc-47c6-aa93-b68b06b5e158', '2c2a728f-6a11-401a-9a9a-bddd334a6873', 'open', '2026-12-25 16:59:48.503+00', NULL, NULL);
INSERT INTO public.finding_events OVERRIDING SYSTEM VALUE VALUES (8, 'b873a807-c06e-4d8f-aaa6-ca94013a47f2', '2c2a728f-6a11-401a-9a9a-bddd334a6873', 'fixed', '2026-12-25 16:59:48.503+00', NULL, NULL);
INSERT INTO public.findings VALUES ('7ba9112c-4569-4326-ac99-995c2f126baa', '62cc6a51-1f10-4f40-b053-2f63db1244ae', 2, 'dismissed', 0, NULL, '476bc503-473a-4f12-a301-43ce2c5d0d5c', '2026-12-25 16:59:36.068+00', 'refs/pull/1/head', NULL);
INSERT INTO public.findings VALUES ('5f0d022a-b4fc-451d-9fc6-1730bc10b095', '62cc6a51-1f10-4f40-b053-2f63db1244ae', 3, 'dismissed', 0, NULL, 'b3d271a7-00c7-40f4-b4a4-10bce909471a', '2026-12-25 16:59:40.646+00', NULL, NULL);
INSERT INTO public.findings VALUES ('35eedb4c-e57b-4dde-98b6-72329dfcd818', '62cc6a51-1f10-4f40-b053-2f63db1244ae', 1, 'open', 0, NULL, 'b3d271a7-00c7-40f4-b4a4-10bce909471a', '2026-12-25 16:59:31.262+00', NULL, NULL);
INSERT INTO public.findings VALUES ('02203b56-35fc-47c6-aa93-b68b06b5e158', '9550daa3-c611-48de-be5d-380d94b685d2', 3, 'open', 0, NULL, '2c2a728f-6a11-401a-9a9a-bddd334a6873', '2026-12-25 16:59:48.503+00', NULL, NULL);
INSERT INTO public.findings VALUES ('b873a807-c06e-4d8f-aaa6-ca94013a47f2', '9550daa3-c611-48de-be5d-380d94b685d2', 2, 'fixed', 0, NULL, '8af63a84-6dad-44ee-8dc2-bb094c51b592', '2026-12-25 16:59:44.494+00', NULL, NULL);
INSERT INTO public.findings VALUES ('fd80b81b-d47e-46ed-a2fa-492c5ebb7f9e', '9550daa3-c611-48de-be5d-380d94b685d2', 1, 'open', 0, NULL, '2c2a728f-6a11-401a-9a9a-bddd334a6873', '2026-12-25 16:59:44.494+00', NULL, NULL);
INSERT INTO public.flags VALUES ('c8b23930-8652-4403-b5d4-20d7d60da8a1', '9550daa3-c611-48de-be5d-380d94b685d2', 'invoice', 'Only its owner may read it', NULL, '', '2026-12-25 16:59:41.965+00');
INSERT INTO public.github_access VALUES ('99d183bf-a26c-4d3c-baa4-8e4e3d45d6be', 1006, 'admin');
INSERT INTO public.github_changes VALUES ('62cc6a51-1f10-4f40-b053-2f63db1244ae', 'refs/pull/1/head', 1006, 1, 'merged', 'member', 1001, 'change-1', '87478b12ca8fce2261696b3b858a02309d848992', 'main', '702dd5cf7656ad6e828ad6a6e9689d0054976941', '2026-12-25 16:59:38.395+00', '476bc503-473a-4f12-a301-43ce2c5d0d5c', '[]', 1011, 'ZTrUEnkEf-kREJqK1stjXzse1HtwUJ3A_RCWGTvqUhM');
INSERT INTO public.github_checks VALUES ('2bef0446-a886-4710-be96-6241b70f096d', 1006, '87478b12ca8fce2261696b3b858a02309d848992', 4, 4, '2026-12-25 16:59:38.405+00', 'b960c9e9-c5b9-41aa-91cc-724c68b4cc14', 1010, '476bc503-473a-4f12-a301-43ce2c5d0d5c', 'UPAB596W49h6qwN_8JIIWazJzgrd_Hw8E1BmhwH5a1Q', true, true, false);
INSERT INTO public.github_deliveries VALUES ('acb05f7e-fd8e-484d-8d8a-2097510d0c8b', 'installation', NULL, '2026-12-25 16:59:27.583+00');
INSERT INTO public.github_deliveries VALUES ('fcd596a6-b338-41ee-a521-4fffbe1eb007', 'pull_request', NULL, '2026-12-25 16:59:32.387+00');
INSERT INTO public.github_deliveries VALUES ('4eecbde3-0748-479f-a082-098e41e1c206', 'pull_request_review_comment', NULL, '2026-12-25 16:59:37.435+00');
INSERT INTO public.github_deliveries VALUES ('51eddd31-25c5-4738-bfd3-b89febcfad7a', 'push', NULL, '2026-12-25 16:59:38.253+00');
INSERT INTO public.github_deliveries VALUES ('baaa64e6-88dc-4643-8fb4-28b239065e73', 'pull_request', NULL, '2026-12-25 16:59:38.334+00');
INSERT INTO public.github_identities VALUES ('99d183bf-a26c-4d3c-baa4-8e4e3d45d6be', 1004, 'olive', true, 'v1.Fq80Hlsnm2BGfF35.PmmavzoulrAX3VqTLQVd7w.P68Aso_GkqPl8ko_V0HsLed5Qto2HgzrTWUqJz1Y82VfQWOIdeSZnE4sSL836eMhhUyqbZRAe7gSVVqdjAw4nVquDK9Y0KDLweN1m0WLmHm77gaRhFXluS3CreyxxBeIpRSduG5Bsq4KBpknEKwVs9rQRAuUm8FCCd8hrEW3DonyUm85cgxLAdCgSN2hsAchjwRYNr1O4iYM147JppU', '2026-12-25 16:59:31.542+00');
INSERT INTO public.github_installations VALUES (1007, 1005, 'team-4', 'Organization', 'active', 'a10d6a94-7d76-4331-84c1-80fc2cf7d18e', '2026-12-25 16:59:27.683+00', '2026-12-25 16:59:27.868686+00');
INSERT INTO public.github_integrations VALUES ('40ff6d61-57a8-4ae5-be14-57e2082ed682', 'a10d6a94-7d76-4331-84c1-80fc2cf7d18e', 1005, 'team-4', 'Organization', 1007, NULL, '2026-12-25 16:59:27.813+00');
INSERT INTO public.github_replies VALUES ('62cc6a51-1f10-4f40-b053-2f63db1244ae', 'review-comment:1014', 1, 1012, '`grace` dismissed F1: Only staff can reach it', true, '2026-12-25 16:59:37.537+00');
INSERT INTO public.github_repositories VALUES (1006, 1007, 'team-4', 'shop', true, false, 'main', true, true, '62cc6a51-1f10-4f40-b053-2f63db1244ae', '2026-12-25 16:59:27.683+00');
INSERT INTO public.github_threads VALUES ('7ba9112c-4569-4326-ac99-995c2f126baa', 1012);
INSERT INTO public.inspections VALUES ('62cc6a51-1f10-4f40-b053-2f63db1244ae', 0, 0, '{"is_ready": false, "problems": [], "instructions": {}}', NULL, NULL);
INSERT INTO public.inspections VALUES ('9550daa3-c611-48de-be5d-380d94b685d2', 2, 2, '{"is_ready": false, "problems": [], "instructions": {}}', '[]', NULL);
INSERT INTO public.kysely_migration VALUES ('0001-accounts-projects-scans', '2026-12-25T16:59:24.423Z');
INSERT INTO public.kysely_migration VALUES ('0002-scans-of-changes', '2026-12-25T16:59:24.439Z');
INSERT INTO public.kysely_migration VALUES ('0003-github-app', '2026-12-25T16:59:24.528Z');
INSERT INTO public.kysely_migration VALUES ('0004-checks', '2026-12-25T16:59:24.629Z');
INSERT INTO public.kysely_migration VALUES ('0005-deployments', '2026-12-25T16:59:24.709Z');
INSERT INTO public.kysely_migration_lock VALUES ('migration_lock', 0);
INSERT INTO public.memberships VALUES ('70f00dbc-04fe-489f-ad7a-f89a89ded364', '1bcf8c35-c56e-4167-96f4-b53e475d12aa', 'owner', '2026-12-25 16:59:25.229+00');
INSERT INTO public.memberships VALUES ('99d183bf-a26c-4d3c-baa4-8e4e3d45d6be', '5c5001b2-cc90-4082-86f9-adc09773c629', 'owner', '2026-12-25 16:59:31.501+00');
INSERT INTO public.organisations VALUES ('1bcf8c35-c56e-4167-96f4-b53e475d12aa', 'My organisation', 0, '2026-12-25 16:59:25.229+00');
INSERT INTO public.organisations VALUES ('a10d6a94-7d76-4331-84c1-80fc2cf7d18e', 'team-4', 0, '2026-12-25 16:59:27.813+00');
INSERT INTO public.organisations VALUES ('5c5001b2-cc90-4082-86f9-adc09773c629', 'olive', 0, '2026-12-25 16:59:31.501+00');
INSERT INTO public.projects VALUES ('62cc6a51-1f10-4f40-b053-2f63db1244ae', 'a10d6a94-7d76-4331-84c1-80fc2cf7d18e', 'team-4/shop', 'github', 'awaiting_deployment_instructions', NULL, NULL, NULL, NULL, NULL, '2026-12-25 16:59:27.813+00', 1006, NULL, NULL, true, false, false);
INSERT INTO public.projects VALUES ('9550daa3-c611-48de-be5d-380d94b685d2', '1bcf8c35-c56e-4167-96f4-b53e475d12aa', 'app.zip', 'zip_upload', 'awaiting_deployment_instructions', NULL, NULL, 'projects/9550daa3-c611-48de-be5d-380d94b685d2/ff00d7e9-1db7-4503-9461-ab4e0f7e6375.zip', 'app.zip', NULL, '2026-12-25 16:59:40.818+00', NULL, NULL, NULL, false, false, false);
INSERT INTO public.scan_reports VALUES ('af2c9d35-f7db-4407-a497-778724361087', '0.1.0', '["app.js"]', '[]', NULL, NULL);
INSERT INTO public.scan_reports VALUES ('476bc503-473a-4f12-a301-43ce2c5d0d5c', '0.1.0', '["app.js", "new.js"]', '[]', '{"known": 1, "broken": [], "left_out": [], "resolved": 0, "base_commit": "702dd5cf7656ad6e828ad6a6e9689d0054976941", "edits_config": false, "added_ignores": [], "required_layers": []}', NULL);
INSERT INTO public.scan_reports VALUES ('b3d271a7-00c7-40f4-b4a4-10bce909471a', '0.1.0', '["app.js", "new.js"]', '[]', NULL, NULL);
INSERT INTO public.scan_reports VALUES ('8af63a84-6dad-44ee-8dc2-bb094c51b592', '0.1.0', '["app.js"]', '[]', NULL, NULL);
INSERT INTO public.scan_reports VALUES ('2c2a728f-6a11-401a-9a9a-bddd334a6873', '0.1.0', '["app.js"]', '[]', NULL, NULL);
INSERT INTO public.scans VALUES ('8af63a84-6dad-44ee-8dc2-bb094c51b592', '9550daa3-c611-48de-be5d-380d94b685d2', 1, 'manual', '{}', '70f00dbc-04fe-489f-ad7a-f89a89ded364', 'completed', 1, 0, NULL, NULL, NULL, NULL, NULL, true, '{"layers": [{"layer": "engine", "status": "finished"}, {"layer": "agents", "status": "not_requested"}, {"layer": "proof", "status": "not_requested"}], "skipped": [], "files_read": 1, "lines_read": 10, "skipped_counts": []}', '{"low": 0, "high": 0, "medium": 0, "critical": 2}', '2026-12-25 16:59:42.009+00', '2026-12-25 16:59:42.046+00', '2026-12-25 16:59:44.494+00', NULL);
INSERT INTO public.scans VALUES ('af2c9d35-f7db-4407-a497-778724361087', '62cc6a51-1f10-4f40-b053-2f63db1244ae', 1, 'push', '{}', NULL, 'completed', 1, 0, NULL, NULL, NULL, 'main', '702dd5cf7656ad6e828ad6a6e9689d0054976941', true, '{"layers": [{"layer": "engine", "status": "finished"}, {"layer": "agents", "status": "not_requested"}, {"layer": "proof", "status": "not_requested"}], "skipped": [], "files_read": 1, "lines_read": 6, "skipped_counts": []}', '{"low": 0, "high": 0, "medium": 0, "critical": 1}', '2026-12-25 16:59:27.95+00', '2026-12-25 16:59:27.992+00', '2026-12-25 16:59:31.262+00', NULL);
INSERT INTO public.scans VALUES ('2c2a728f-6a11-401a-9a9a-bddd334a6873', '9550daa3-c611-48de-be5d-380d94b685d2', 2, 'manual', '{}', '70f00dbc-04fe-489f-ad7a-f89a89ded364', 'completed', 1, 0, NULL, NULL, NULL, NULL, NULL, true, '{"layers": [{"layer": "engine", "status": "finished"}, {"layer": "agents", "status": "not_requested"}, {"layer": "proof", "status": "not_requested"}], "skipped": [], "files_read": 1, "lines_read": 12, "skipped_counts": []}', '{"low": 0, "high": 0, "medium": 0, "critical": 2}', '2026-12-25 16:59:46.608+00', '2026-12-25 16:59:46.662+00', '2026-12-25 16:59:48.503+00', NULL);
INSERT INTO public.scans VALUES ('476bc503-473a-4f12-a301-43ce2c5d0d5c', '62cc6a51-1f10-4f40-b053-2f63db1244ae', 2, 'pull_request', '{}', NULL, 'completed', 1, 0, NULL, NULL, NULL, 'change-1', '87478b12ca8fce2261696b3b858a02309d848992', true, '{"layers": [{"layer": "engine", "status": "finished"}, {"layer": "agents", "status": "not_requested"}, {"layer": "proof", "status": "not_requested"}], "skipped": [], "files_read": 2, "lines_read": 12, "skipped_counts": []}', '{"low": 0, "high": 0, "medium": 0, "critical": 1}', '2026-12-25 16:59:32.478+00', '2026-12-25 16:59:32.534+00', '2026-12-25 16:59:36.068+00', '{"ref": "refs/pull/1/head", "is_trusted": true, "base_branch": "main", "base_commit": "702dd5cf7656ad6e828ad6a6e9689d0054976941", "head_commit": "87478b12ca8fce2261696b3b858a02309d848992", "pull_request": 1, "honoured_ignores": "all"}');
INSERT INTO public.scans VALUES ('b3d271a7-00c7-40f4-b4a4-10bce909471a', '62cc6a51-1f10-4f40-b053-2f63db1244ae', 3, 'push', '{}', NULL, 'completed', 1, 0, NULL, NULL, NULL, 'main', '87478b12ca8fce2261696b3b858a02309d848992', true, '{"layers": [{"layer": "engine", "status": "finished"}, {"layer": "agents", "status": "not_requested"}, {"layer": "proof", "status": "not_requested"}], "skipped": [], "files_read": 2, "lines_read": 12, "skipped_counts": []}', '{"low": 0, "high": 0, "medium": 0, "critical": 2}', '2026-12-25 16:59:38.346+00', '2026-12-25 16:59:38.494+00', '2026-12-25 16:59:40.646+00', NULL);
INSERT INTO public.sightings VALUES ('af2c9d35-f7db-4407-a497-778724361087', '35eedb4c-e57b-4dde-98b6-72329dfcd818', 0, true, '{"cwe": 94, "fix": "Don''t run text as code. Parse data with `JSON.parse`, and pick behaviour from a table of your own.\n\n```js\nconst actions = new Map([[''sum'', sum], [''mean'', mean]]);\nconst result = actions.get(name)?.(JSON.parse(text));\n```", "file": "app.js", "line": 4, "rule": "code-injection", "sink": "eval(req.query.old)", "entry": {"path": "/old", "method": "GET"}, "scope": "GET /old", "steps": [{"file": "app.js", "kind": "source", "line": 4, "note": "Input enters through req.query.old.", "column": 8, "excerpt": {"lines": ["const app = express();", "app.get(''/old'', (req, res) => {", "  eval(req.query.old);", "  res.end();", "});"], "first_line": 2}, "end_line": 4, "end_column": 21}, {"file": "app.js", "kind": "sink", "line": 4, "note": "It reaches eval().", "column": 3, "excerpt": {"lines": ["const app = express();", "app.get(''/old'', (req, res) => {", "  eval(req.query.old);", "  res.end();", "});"], "first_line": 2}, "end_line": 4, "end_column": 22}], "title": "Code injection", "column": 3, "format": 1, "message": "An outsider can run code with this program''s rights. Input from req.query.old in GET /old reaches eval().", "sources": ["GET /old query.old"], "end_line": 4, "evidence": "traced", "severity": "critical", "end_column": 22, "fingerprint": "v1:c2e700857922bd22f2548981d9310aaf:1"}', NULL, NULL);
INSERT INTO public.sightings VALUES ('476bc503-473a-4f12-a301-43ce2c5d0d5c', '7ba9112c-4569-4326-ac99-995c2f126baa', 0, true, '{"cwe": 94, "fix": "Don''t run text as code. Parse data with `JSON.parse`, and pick behaviour from a table of your own.\n\n```js\nconst actions = new Map([[''sum'', sum], [''mean'', mean]]);\nconst result = actions.get(name)?.(JSON.parse(text));\n```", "file": "new.js", "line": 4, "rule": "code-injection", "sink": "eval(req.query.fresh)", "entry": {"path": "/fresh", "method": "GET"}, "scope": "GET /fresh", "steps": [{"file": "new.js", "kind": "source", "line": 4, "note": "Input enters through req.query.fresh.", "column": 8, "excerpt": {"lines": ["const app = express();", "app.get(''/fresh'', (req, res) => {", "  eval(req.query.fresh);", "  res.end();", "});"], "first_line": 2}, "end_line": 4, "end_column": 23}, {"file": "new.js", "kind": "sink", "line": 4, "note": "It reaches eval().", "column": 3, "excerpt": {"lines": ["const app = express();", "app.get(''/fresh'', (req, res) => {", "  eval(req.query.fresh);", "  res.end();", "});"], "first_line": 2}, "end_line": 4, "end_column": 24}], "title": "Code injection", "column": 3, "format": 1, "message": "An outsider can run code with this program''s rights. Input from req.query.fresh in GET /fresh reaches eval().", "sources": ["GET /fresh query.fresh"], "end_line": 4, "evidence": "traced", "severity": "critical", "end_column": 24, "fingerprint": "v1:d6b640e97378ce0551c08d8d125e961a:1"}', '{"fails": true, "anchor": {"file": "new.js", "line": 4}}', NULL);
INSERT INTO public.sightings VALUES ('b3d271a7-00c7-40f4-b4a4-10bce909471a', '35eedb4c-e57b-4dde-98b6-72329dfcd818', 0, false, '{"cwe": 94, "fix": "Don''t run text as code. Parse data with `JSON.parse`, and pick behaviour from a table of your own.\n\n```js\nconst actions = new Map([[''sum'', sum], [''mean'', mean]]);\nconst result = actions.get(name)?.(JSON.parse(text));\n```", "file": "app.js", "line": 4, "rule": "code-injection", "sink": "eval(req.query.old)", "entry": {"path": "/old", "method": "GET"}, "scope": "GET /old", "steps": [{"file": "app.js", "kind": "source", "line": 4, "note": "Input enters through req.query.old.", "column": 8, "excerpt": {"lines": ["const app = express();", "app.get(''/old'', (req, res) => {", "  eval(req.query.old);", "  res.end();", "});"], "first_line": 2}, "end_line": 4, "end_column": 21}, {"file": "app.js", "kind": "sink", "line": 4, "note": "It reaches eval().", "column": 3, "excerpt": {"lines": ["const app = express();", "app.get(''/old'', (req, res) => {", "  eval(req.query.old);", "  res.end();", "});"], "first_line": 2}, "end_line": 4, "end_column": 22}], "title": "Code injection", "column": 3, "format": 1, "message": "An outsider can run code with this program''s rights. Input from req.query.old in GET /old reaches eval().", "sources": ["GET /old query.old"], "end_line": 4, "evidence": "traced", "severity": "critical", "end_column": 22, "fingerprint": "v1:c2e700857922bd22f2548981d9310aaf:1"}', NULL, NULL);
INSERT INTO public.sightings VALUES ('b3d271a7-00c7-40f4-b4a4-10bce909471a', '5f0d022a-b4fc-451d-9fc6-1730bc10b095', 1, true, '{"cwe": 94, "fix": "Don''t run text as code. Parse data with `JSON.parse`, and pick behaviour from a table of your own.\n\n```js\nconst actions = new Map([[''sum'', sum], [''mean'', mean]]);\nconst result = actions.get(name)?.(JSON.parse(text));\n```", "file": "new.js", "line": 4, "rule": "code-injection", "sink": "eval(req.query.fresh)", "entry": {"path": "/fresh", "method": "GET"}, "scope": "GET /fresh", "steps": [{"file": "new.js", "kind": "source", "line": 4, "note": "Input enters through req.query.fresh.", "column": 8, "excerpt": {"lines": ["const app = express();", "app.get(''/fresh'', (req, res) => {", "  eval(req.query.fresh);", "  res.end();", "});"], "first_line": 2}, "end_line": 4, "end_column": 23}, {"file": "new.js", "kind": "sink", "line": 4, "note": "It reaches eval().", "column": 3, "excerpt": {"lines": ["const app = express();", "app.get(''/fresh'', (req, res) => {", "  eval(req.query.fresh);", "  res.end();", "});"], "first_line": 2}, "end_line": 4, "end_column": 24}], "title": "Code injection", "column": 3, "format": 1, "message": "An outsider can run code with this program''s rights. Input from req.query.fresh in GET /fresh reaches eval().", "sources": ["GET /fresh query.fresh"], "end_line": 4, "evidence": "traced", "severity": "critical", "end_column": 24, "fingerprint": "v1:d6b640e97378ce0551c08d8d125e961a:1"}', NULL, NULL);
INSERT INTO public.sightings VALUES ('8af63a84-6dad-44ee-8dc2-bb094c51b592', 'fd80b81b-d47e-46ed-a2fa-492c5ebb7f9e', 0, true, '{"cwe": 94, "fix": "Don''t run text as code. Parse data with `JSON.parse`, and pick behaviour from a table of your own.\n\n```js\nconst actions = new Map([[''sum'', sum], [''mean'', mean]]);\nconst result = actions.get(name)?.(JSON.parse(text));\n```", "file": "app.js", "line": 4, "rule": "code-injection", "sink": "eval(req.query.one)", "entry": {"path": "/one", "method": "GET"}, "scope": "GET /one", "steps": [{"file": "app.js", "kind": "source", "line": 4, "note": "Input enters through req.query.one.", "column": 8, "excerpt": {"lines": ["const app = express();", "app.get(''/one'', (req, res) => {", "  eval(req.query.one);", "  res.end();", "});"], "first_line": 2}, "end_line": 4, "end_column": 21}, {"file": "app.js", "kind": "sink", "line": 4, "note": "It reaches eval().", "column": 3, "excerpt": {"lines": ["const app = express();", "app.get(''/one'', (req, res) => {", "  eval(req.query.one);", "  res.end();", "});"], "first_line": 2}, "end_line": 4, "end_column": 22}], "title": "Code injection", "column": 3, "format": 1, "message": "An outsider can run code with this program''s rights. Input from req.query.one in GET /one reaches eval().", "sources": ["GET /one query.one"], "end_line": 4, "evidence": "traced", "severity": "critical", "end_column": 22, "fingerprint": "v1:e96ebfaabe4ad3776f962b778abf25dc:1"}', NULL, NULL);
INSERT INTO public.sightings VALUES ('8af63a84-6dad-44ee-8dc2-bb094c51b592', 'b873a807-c06e-4d8f-aaa6-ca94013a47f2', 1, true, '{"cwe": 94, "fix": "Don''t run text as code. Parse data with `JSON.parse`, and pick behaviour from a table of your own.\n\n```js\nconst actions = new Map([[''sum'', sum], [''mean'', mean]]);\nconst result = actions.get(name)?.(JSON.parse(text));\n```", "file": "app.js", "line": 8, "rule": "code-injection", "sink": "eval(req.query.two)", "entry": {"path": "/two", "method": "GET"}, "scope": "GET /two", "steps": [{"file": "app.js", "kind": "source", "line": 8, "note": "Input enters through req.query.two.", "column": 8, "excerpt": {"lines": ["});", "app.get(''/two'', (req, res) => {", "  eval(req.query.two);", "  res.end();", "});"], "first_line": 6}, "end_line": 8, "end_column": 21}, {"file": "app.js", "kind": "sink", "line": 8, "note": "It reaches eval().", "column": 3, "excerpt": {"lines": ["});", "app.get(''/two'', (req, res) => {", "  eval(req.query.two);", "  res.end();", "});"], "first_line": 6}, "end_line": 8, "end_column": 22}], "title": "Code injection", "column": 3, "format": 1, "message": "An outsider can run code with this program''s rights. Input from req.query.two in GET /two reaches eval().", "sources": ["GET /two query.two"], "end_line": 8, "evidence": "traced", "severity": "critical", "end_column": 22, "fingerprint": "v1:f42c4a0f9858296d32bc4a0483ec1623:1"}', NULL, NULL);
INSERT INTO public.sightings VALUES ('2c2a728f-6a11-401a-9a9a-bddd334a6873', 'fd80b81b-d47e-46ed-a2fa-492c5ebb7f9e', 0, false, '{"cwe": 94, "fix": "Don''t run text as code. Parse data with `JSON.parse`, and pick behaviour from a table of your own.\n\n```js\nconst actions = new Map([[''sum'', sum], [''mean'', mean]]);\nconst result = actions.get(name)?.(JSON.parse(text));\n```", "file": "app.js", "line": 4, "rule": "code-injection", "sink": "eval(req.query.one)", "entry": {"path": "/one", "method": "GET"}, "scope": "GET /one", "steps": [{"file": "app.js", "kind": "source", "line": 4, "note": "Input enters through req.query.one.", "column": 8, "excerpt": {"lines": ["const app = express();", "app.get(''/one'', (req, res) => {", "  eval(req.query.one);", "  res.end();", "});"], "first_line": 2}, "end_line": 4, "end_column": 21}, {"file": "app.js", "kind": "sink", "line": 4, "note": "It reaches eval().", "column": 3, "excerpt": {"lines": ["const app = express();", "app.get(''/one'', (req, res) => {", "  eval(req.query.one);", "  res.end();", "});"], "first_line": 2}, "end_line": 4, "end_column": 22}], "title": "Code injection", "column": 3, "format": 1, "message": "An outsider can run code with this program''s rights. Input from req.query.one in GET /one reaches eval().", "sources": ["GET /one query.one"], "end_line": 4, "evidence": "traced", "severity": "critical", "end_column": 22, "fingerprint": "v1:e96ebfaabe4ad3776f962b778abf25dc:1"}', NULL, NULL);
INSERT INTO public.sightings VALUES ('2c2a728f-6a11-401a-9a9a-bddd334a6873', '02203b56-35fc-47c6-aa93-b68b06b5e158', 1, true, '{"cwe": 94, "fix": "Don''t run text as code. Parse data with `JSON.parse`, and pick behaviour from a table of your own.\n\n```js\nconst actions = new Map([[''sum'', sum], [''mean'', mean]]);\nconst result = actions.get(name)?.(JSON.parse(text));\n```", "file": "app.js", "line": 8, "rule": "code-injection", "sink": "eval(req.query.three)", "entry": {"path": "/three", "method": "GET"}, "scope": "GET /three", "steps": [{"file": "app.js", "kind": "source", "line": 8, "note": "Input enters through req.query.three.", "column": 8, "excerpt": {"lines": ["});", "app.get(''/three'', (req, res) => {", "  eval(req.query.three);", "  res.end();", "});"], "first_line": 6}, "end_line": 8, "end_column": 23}, {"file": "app.js", "kind": "sink", "line": 8, "note": "It reaches eval().", "column": 3, "excerpt": {"lines": ["});", "app.get(''/three'', (req, res) => {", "  eval(req.query.three);", "  res.end();", "});"], "first_line": 6}, "end_line": 8, "end_column": 24}], "title": "Code injection", "column": 3, "format": 1, "message": "An outsider can run code with this program''s rights. Input from req.query.three in GET /three reaches eval().", "sources": ["GET /three query.three"], "end_line": 8, "evidence": "traced", "severity": "critical", "end_column": 24, "fingerprint": "v1:b92f0e6bffaeaffab794a2c0a85e3822:1"}', NULL, NULL);
INSERT INTO public.tokens VALUES ('5f3e0159bc61efb687f5c01d8773e2b5c26c9c1c3cda707138a7eec108650983', '99d183bf-a26c-4d3c-baa4-8e4e3d45d6be', 'session', '2026-12-25 16:59:31.501+00', '2027-01-24 16:59:31.501+00');
INSERT INTO public.users VALUES ('70f00dbc-04fe-489f-ad7a-f89a89ded364', 'Operator', NULL, 'login_link', 3, '2026-12-25 16:59:25.229+00');
INSERT INTO public.users VALUES ('99d183bf-a26c-4d3c-baa4-8e4e3d45d6be', 'olive', 'olive@example.test', 'github', 1, '2026-12-25 16:59:31.501+00');
SELECT pg_catalog.setval('public.check_decisions_id_seq', 1, true);
SELECT pg_catalog.setval('public.finding_events_id_seq', 8, true);
ALTER TABLE ONLY public.check_decisions
    ADD CONSTRAINT check_decisions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.check_settings
    ADD CONSTRAINT check_settings_pkey PRIMARY KEY (project_id);
ALTER TABLE ONLY public.deployment_logs
    ADD CONSTRAINT deployment_logs_pkey PRIMARY KEY (deployment_id, log, number);
ALTER TABLE ONLY public.deployments
    ADD CONSTRAINT deployments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.env_variables
    ADD CONSTRAINT env_variables_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.env_variables
    ADD CONSTRAINT env_variables_project_id_name_key UNIQUE (project_id, name);
ALTER TABLE ONLY public.finding_events
    ADD CONSTRAINT finding_events_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.findings
    ADD CONSTRAINT findings_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.findings
    ADD CONSTRAINT findings_project_id_number_key UNIQUE (project_id, number);
ALTER TABLE ONLY public.flags
    ADD CONSTRAINT flags_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.flags
    ADD CONSTRAINT flags_project_id_name_key UNIQUE (project_id, name);
ALTER TABLE ONLY public.github_access
    ADD CONSTRAINT github_access_pkey PRIMARY KEY (user_id, repository_id);
ALTER TABLE ONLY public.github_app
    ADD CONSTRAINT github_app_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.github_changes
    ADD CONSTRAINT github_changes_pkey PRIMARY KEY (project_id, ref);
ALTER TABLE ONLY public.github_changes
    ADD CONSTRAINT github_changes_project_id_pull_request_key UNIQUE (project_id, pull_request);
ALTER TABLE ONLY public.github_checks
    ADD CONSTRAINT github_checks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.github_checks
    ADD CONSTRAINT github_checks_repository_id_head_commit_key UNIQUE (repository_id, head_commit);
ALTER TABLE ONLY public.github_deliveries
    ADD CONSTRAINT github_deliveries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.github_identities
    ADD CONSTRAINT github_identities_pkey PRIMARY KEY (user_id);
ALTER TABLE ONLY public.github_installations
    ADD CONSTRAINT github_installations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.github_integrations
    ADD CONSTRAINT github_integrations_organisation_id_account_id_key UNIQUE (organisation_id, account_id);
ALTER TABLE ONLY public.github_integrations
    ADD CONSTRAINT github_integrations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.github_posting_leases
    ADD CONSTRAINT github_posting_leases_pkey PRIMARY KEY (repository_id);
ALTER TABLE ONLY public.github_replies
    ADD CONSTRAINT github_replies_pkey PRIMARY KEY (project_id, topic);
ALTER TABLE ONLY public.github_repositories
    ADD CONSTRAINT github_repositories_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.github_repositories
    ADD CONSTRAINT github_repositories_project_id_key UNIQUE (project_id);
ALTER TABLE ONLY public.github_states
    ADD CONSTRAINT github_states_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.github_threads
    ADD CONSTRAINT github_threads_comment_id_key UNIQUE (comment_id);
ALTER TABLE ONLY public.github_threads
    ADD CONSTRAINT github_threads_pkey PRIMARY KEY (finding_id);
ALTER TABLE ONLY public.inspections
    ADD CONSTRAINT inspections_pkey PRIMARY KEY (project_id);
ALTER TABLE ONLY public.kysely_migration_lock
    ADD CONSTRAINT kysely_migration_lock_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.kysely_migration
    ADD CONSTRAINT kysely_migration_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT memberships_pkey PRIMARY KEY (user_id, organisation_id);
ALTER TABLE ONLY public.organisations
    ADD CONSTRAINT organisations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.projects
    ADD CONSTRAINT projects_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.registry_credentials
    ADD CONSTRAINT registry_credentials_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.registry_credentials
    ADD CONSTRAINT registry_credentials_project_id_url_key UNIQUE (project_id, url);
ALTER TABLE ONLY public.scan_reports
    ADD CONSTRAINT scan_reports_pkey PRIMARY KEY (scan_id);
ALTER TABLE ONLY public.scans
    ADD CONSTRAINT scans_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.scans
    ADD CONSTRAINT scans_project_id_number_key UNIQUE (project_id, number);
ALTER TABLE ONLY public.sightings
    ADD CONSTRAINT sightings_pkey PRIMARY KEY (finding_id, scan_id);
ALTER TABLE ONLY public.sightings
    ADD CONSTRAINT sightings_scan_id_position_key UNIQUE (scan_id, "position");
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);
CREATE INDEX check_decisions_finding_id_idx ON public.check_decisions USING btree (finding_id);
CREATE INDEX check_decisions_project_id_head_commit_idx ON public.check_decisions USING btree (project_id, head_commit);
CREATE INDEX deployments_project_id_created_at_id_idx ON public.deployments USING btree (project_id, created_at, id);
CREATE INDEX deployments_scan_id_idx ON public.deployments USING btree (scan_id);
CREATE INDEX finding_events_finding_id_idx ON public.finding_events USING btree (finding_id);
CREATE INDEX finding_events_scan_id_idx ON public.finding_events USING btree (scan_id);
CREATE INDEX findings_last_scan_id_idx ON public.findings USING btree (last_scan_id);
CREATE INDEX findings_project_id_change_ref_number_idx ON public.findings USING btree (project_id, change_ref, number);
CREATE INDEX findings_project_id_severity_order_number_idx ON public.findings USING btree (project_id, severity_order, number);
CREATE INDEX findings_project_id_state_severity_order_number_idx ON public.findings USING btree (project_id, state, severity_order, number);
CREATE INDEX github_changes_project_id_head_commit_idx ON public.github_changes USING btree (project_id, head_commit);
CREATE INDEX github_changes_scan_id_idx ON public.github_changes USING btree (scan_id);
CREATE INDEX github_checks_id_idx ON public.github_checks USING btree (id) WHERE (NOT is_completed);
CREATE INDEX github_checks_repository_id_idx ON public.github_checks USING btree (repository_id) WHERE (requests > requests_met);
CREATE INDEX github_checks_requested_at_idx ON public.github_checks USING btree (requested_at);
CREATE INDEX github_deliveries_received_at_idx ON public.github_deliveries USING btree (received_at);
CREATE UNIQUE INDEX github_identities_github_id_idx ON public.github_identities USING btree (github_id) WHERE signs_in;
CREATE INDEX github_installations_account_id_idx ON public.github_installations USING btree (account_id);
CREATE INDEX github_installations_grew_at_idx ON public.github_installations USING btree (grew_at);
CREATE INDEX github_repositories_installation_id_idx ON public.github_repositories USING btree (installation_id);
CREATE INDEX github_states_expires_at_idx ON public.github_states USING btree (expires_at);
CREATE INDEX memberships_organisation_id_idx ON public.memberships USING btree (organisation_id);
CREATE UNIQUE INDEX projects_github_repository_id_organisation_id_idx ON public.projects USING btree (github_repository_id, organisation_id);
CREATE INDEX projects_organisation_id_created_at_id_idx ON public.projects USING btree (organisation_id, created_at, id);
CREATE INDEX scans_created_at_idx ON public.scans USING btree (created_at) WHERE (finished_at IS NULL);
CREATE INDEX scans_started_by_idx ON public.scans USING btree (started_by);
CREATE INDEX tokens_expires_at_idx ON public.tokens USING btree (expires_at);
CREATE INDEX tokens_user_id_idx ON public.tokens USING btree (user_id);
ALTER TABLE ONLY public.check_decisions
    ADD CONSTRAINT check_decisions_finding_id_fkey FOREIGN KEY (finding_id) REFERENCES public.findings(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.check_decisions
    ADD CONSTRAINT check_decisions_project_id_fkey FOREIGN KEY (project_id) REFERENCES public.projects(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.check_decisions
    ADD CONSTRAINT check_decisions_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.check_settings
    ADD CONSTRAINT check_settings_project_id_fkey FOREIGN KEY (project_id) REFERENCES public.projects(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.deployment_logs
    ADD CONSTRAINT deployment_logs_deployment_id_fkey FOREIGN KEY (deployment_id) REFERENCES public.deployments(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.deployments
    ADD CONSTRAINT deployments_project_id_fkey FOREIGN KEY (project_id) REFERENCES public.projects(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.deployments
    ADD CONSTRAINT deployments_scan_id_fkey FOREIGN KEY (scan_id) REFERENCES public.scans(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.env_variables
    ADD CONSTRAINT env_variables_project_id_fkey FOREIGN KEY (project_id) REFERENCES public.projects(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.finding_events
    ADD CONSTRAINT finding_events_finding_id_fkey FOREIGN KEY (finding_id) REFERENCES public.findings(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.finding_events
    ADD CONSTRAINT finding_events_scan_id_fkey FOREIGN KEY (scan_id) REFERENCES public.scans(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.findings
    ADD CONSTRAINT findings_last_scan_id_fkey FOREIGN KEY (last_scan_id) REFERENCES public.scans(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.findings
    ADD CONSTRAINT findings_project_id_fkey FOREIGN KEY (project_id) REFERENCES public.projects(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.flags
    ADD CONSTRAINT flags_project_id_fkey FOREIGN KEY (project_id) REFERENCES public.projects(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.github_access
    ADD CONSTRAINT github_access_repository_id_fkey FOREIGN KEY (repository_id) REFERENCES public.github_repositories(id);
ALTER TABLE ONLY public.github_access
    ADD CONSTRAINT github_access_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.github_changes
    ADD CONSTRAINT github_changes_project_id_fkey FOREIGN KEY (project_id) REFERENCES public.projects(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.github_changes
    ADD CONSTRAINT github_changes_scan_id_fkey FOREIGN KEY (scan_id) REFERENCES public.scans(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.github_identities
    ADD CONSTRAINT github_identities_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.github_installations
    ADD CONSTRAINT github_installations_organisation_id_fkey FOREIGN KEY (organisation_id) REFERENCES public.organisations(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.github_integrations
    ADD CONSTRAINT github_integrations_installation_id_fkey FOREIGN KEY (installation_id) REFERENCES public.github_installations(id);
ALTER TABLE ONLY public.github_integrations
    ADD CONSTRAINT github_integrations_linked_by_fkey FOREIGN KEY (linked_by) REFERENCES public.users(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.github_integrations
    ADD CONSTRAINT github_integrations_organisation_id_fkey FOREIGN KEY (organisation_id) REFERENCES public.organisations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.github_replies
    ADD CONSTRAINT github_replies_project_id_fkey FOREIGN KEY (project_id) REFERENCES public.projects(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.github_repositories
    ADD CONSTRAINT github_repositories_installation_id_fkey FOREIGN KEY (installation_id) REFERENCES public.github_installations(id);
ALTER TABLE ONLY public.github_repositories
    ADD CONSTRAINT github_repositories_project_id_fkey FOREIGN KEY (project_id) REFERENCES public.projects(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.github_threads
    ADD CONSTRAINT github_threads_finding_id_fkey FOREIGN KEY (finding_id) REFERENCES public.findings(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.inspections
    ADD CONSTRAINT inspections_project_id_fkey FOREIGN KEY (project_id) REFERENCES public.projects(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT memberships_organisation_id_fkey FOREIGN KEY (organisation_id) REFERENCES public.organisations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT memberships_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.projects
    ADD CONSTRAINT projects_github_repository_id_fkey FOREIGN KEY (github_repository_id) REFERENCES public.github_repositories(id);
ALTER TABLE ONLY public.projects
    ADD CONSTRAINT projects_organisation_id_fkey FOREIGN KEY (organisation_id) REFERENCES public.organisations(id);
ALTER TABLE ONLY public.registry_credentials
    ADD CONSTRAINT registry_credentials_project_id_fkey FOREIGN KEY (project_id) REFERENCES public.projects(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.scan_reports
    ADD CONSTRAINT scan_reports_scan_id_fkey FOREIGN KEY (scan_id) REFERENCES public.scans(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.scans
    ADD CONSTRAINT scans_project_id_fkey FOREIGN KEY (project_id) REFERENCES public.projects(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.scans
    ADD CONSTRAINT scans_started_by_fkey FOREIGN KEY (started_by) REFERENCES public.users(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.sightings
    ADD CONSTRAINT sightings_finding_id_fkey FOREIGN KEY (finding_id) REFERENCES public.findings(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sightings
    ADD CONSTRAINT sightings_scan_id_fkey FOREIGN KEY (scan_id) REFERENCES public.scans(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
