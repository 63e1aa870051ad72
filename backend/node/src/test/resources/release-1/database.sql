SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE FUNCTION public.audit_comparison() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
declare
    comparison comparisons := coalesce(new, old);
begin
    insert into audit_log (account, action, subject, detail)
    select name,
           'comparison.' || case tg_op when 'DELETE' then 'deleted' else comparison.state end,
           comparison.id,
           concat_ws('; ',
               'as ' || comparison.role,
               'dataset ' || comparison.dataset_id,
               'partner ' || comparison.partner_fingerprint,
               comparison.error_code,
               case tg_op when 'INSERT' then 'terms ' || comparison.terms end)
    from accounts where id = comparison.owner_id;
    return null;
end $$;
CREATE FUNCTION public.audit_dataset() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
declare
    dataset datasets := coalesce(new, old);
begin
    insert into audit_log (account, action, subject)
    select name, case tg_op when 'INSERT' then 'dataset.added' else 'dataset.deleted' end, dataset.id
    from accounts where id = dataset.owner_id;
    return null;
end $$;
CREATE FUNCTION public.drop_shares() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    update guest_parts
    set (sealed_link, proposer_envelope, responder_envelope, onward_envelope, ended_at) = (null, null, null, null, now())
    where comparison_id = new.id;
    return null;
end $$;
CREATE FUNCTION public.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    raise exception '% is append-only', tg_table_name;
end $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.accounts (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    administrator boolean DEFAULT false NOT NULL,
    disabled boolean DEFAULT false NOT NULL,
    password_hash text,
    oidc_issuer text,
    oidc_subject text,
    generation integer DEFAULT 0 NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT accounts_check CHECK (((oidc_issuer IS NULL) = (oidc_subject IS NULL))),
    CONSTRAINT accounts_check1 CHECK (((oidc_issuer IS NULL) OR (password_hash IS NULL)))
);
CREATE TABLE public.answered_sign_ins (
    state text NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.api_tokens (
    id uuid NOT NULL,
    owner_id uuid NOT NULL,
    name text NOT NULL,
    hash bytea NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    last_used_at timestamp with time zone
);
CREATE TABLE public.audit_log (
    id bigint NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL,
    account text,
    action text NOT NULL,
    subject text,
    detail text
);
ALTER TABLE public.audit_log ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.audit_log_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.comparisons (
    id uuid NOT NULL,
    owner_id uuid NOT NULL,
    role text NOT NULL,
    state text NOT NULL,
    terms text NOT NULL,
    sealed_invitation bytea NOT NULL,
    invited_fingerprint text,
    plannings integer DEFAULT 0 NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    dataset_id uuid,
    dataset_name text,
    selection jsonb,
    record_names text[] NOT NULL,
    share_names boolean NOT NULL,
    notices text[] NOT NULL,
    partner_name text,
    partner_fingerprint text,
    partner_standing jsonb,
    partner_record_names text[],
    proposer_lengths integer[] NOT NULL,
    responder_lengths integer[],
    facts jsonb,
    plan jsonb,
    stage text DEFAULT 'queued'::text NOT NULL,
    bytes bigint DEFAULT 0 NOT NULL,
    total_bytes bigint DEFAULT 0 NOT NULL,
    began_at timestamp with time zone,
    heard_at timestamp with time zone,
    called_at timestamp with time zone,
    result jsonb,
    stats jsonb,
    receipt jsonb,
    masked_result text,
    evidence bytea,
    evidence_version integer,
    error_code text,
    error_detail text,
    CONSTRAINT comparisons_role_check CHECK ((role = ANY (ARRAY['proposer'::text, 'responder'::text]))),
    CONSTRAINT comparisons_state_check CHECK ((state = ANY (ARRAY['invited'::text, 'running'::text, 'succeeded'::text, 'failed'::text, 'declined'::text, 'cancelled'::text, 'expired'::text])))
);
CREATE TABLE public.data_keys (
    id smallint NOT NULL,
    sealed_key bytea NOT NULL
);
CREATE TABLE public.dataset_blocks (
    dataset_id uuid NOT NULL,
    number integer NOT NULL,
    sealed_symbols bytea NOT NULL
);
ALTER TABLE ONLY public.dataset_blocks ALTER COLUMN sealed_symbols SET STORAGE EXTERNAL;
CREATE TABLE public.datasets (
    id uuid NOT NULL,
    owner_id uuid NOT NULL,
    name text NOT NULL,
    format text NOT NULL,
    record_names text[] NOT NULL,
    record_lengths integer[] NOT NULL,
    sealed_profile bytea NOT NULL,
    notices text[] NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.disclosure_limits (
    dataset_id uuid NOT NULL,
    bits bigint NOT NULL
);
CREATE TABLE public.disclosures (
    comparison_id uuid NOT NULL,
    dataset_id uuid NOT NULL,
    partner_name text NOT NULL,
    partner_fingerprint text NOT NULL,
    bits bigint NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.flyway_schema_history (
    installed_rank integer NOT NULL,
    version character varying(50),
    description character varying(200) NOT NULL,
    type character varying(20) NOT NULL,
    script character varying(1000) NOT NULL,
    checksum integer,
    installed_by character varying(100) NOT NULL,
    installed_on timestamp without time zone DEFAULT now() NOT NULL,
    execution_time integer NOT NULL,
    success boolean NOT NULL
);
CREATE TABLE public.guest_parts (
    comparison_id uuid NOT NULL,
    ticket_hash bytea NOT NULL,
    sealed_link bytea,
    proposer_envelope text,
    responder_envelope text,
    onward_envelope text,
    ended_at timestamp with time zone,
    key_hash bytea,
    address text,
    briefing text
);
CREATE TABLE public.idempotency_keys (
    owner_id uuid NOT NULL,
    key text NOT NULL,
    claim uuid NOT NULL,
    sealed_reply bytea,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.partners (
    fingerprint text NOT NULL,
    name text NOT NULL,
    first_seen_at timestamp with time zone DEFAULT now() NOT NULL,
    last_seen_at timestamp with time zone DEFAULT now() NOT NULL,
    confirmed boolean DEFAULT false NOT NULL,
    cheated_at timestamp with time zone
);
CREATE TABLE public.policy (
    only_row boolean DEFAULT true NOT NULL,
    policy jsonb NOT NULL,
    CONSTRAINT policy_only_row_check CHECK (only_row)
);
CREATE TABLE public.scheduled_tasks (
    task_name text NOT NULL,
    task_instance text NOT NULL,
    task_data bytea,
    execution_time timestamp with time zone NOT NULL,
    picked boolean NOT NULL,
    picked_by text,
    last_success timestamp with time zone,
    last_failure timestamp with time zone,
    consecutive_failures integer,
    last_heartbeat timestamp with time zone,
    version bigint NOT NULL,
    priority smallint
);
CREATE TABLE public.sign_in_codes (
    hash bytea NOT NULL,
    owner_id uuid NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    issuer_id uuid
);
CREATE TABLE public.spring_session (
    primary_id character(36) NOT NULL,
    session_id character(36) NOT NULL,
    creation_time bigint NOT NULL,
    last_access_time bigint NOT NULL,
    max_inactive_interval integer NOT NULL,
    expiry_time bigint NOT NULL,
    principal_name text
);
CREATE TABLE public.spring_session_attributes (
    session_primary_id character(36) NOT NULL,
    attribute_name text NOT NULL,
    attribute_bytes bytea NOT NULL
);
CREATE TABLE public.units (
    comparison_id uuid NOT NULL,
    number integer NOT NULL,
    claim uuid,
    attempts integer DEFAULT 0 NOT NULL,
    sealed_state bytea,
    written_at timestamp with time zone,
    done boolean DEFAULT false NOT NULL,
    bytes bigint DEFAULT 0 NOT NULL,
    total_bytes bigint NOT NULL
);
INSERT INTO public.accounts VALUES ('17d5648c-929b-4818-b227-5d3cd2a04398', 'operator', true, false, NULL, NULL, NULL, 0, '2026-12-26 12:30:44.415043+00');
INSERT INTO public.accounts VALUES ('00000000-0000-0000-0000-000000000000', '(guests)', false, true, NULL, NULL, NULL, 0, '2026-12-26 12:30:44.735531+00');
INSERT INTO public.api_tokens VALUES ('c735c6d3-414a-4546-b6f7-ec316f32bff7', '17d5648c-929b-4818-b227-5d3cd2a04398', 'fixture', '\xca097f08d7f50c7b4a46f6a68a7ac4979fb272085801ca098fb7518d8eb413a3', '2026-12-26 12:30:51.593047+00', '2026-12-26 12:30:51.905247+00');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (1, '2026-12-26 12:30:51.597781+00', 'operator', 'token.created', 'c735c6d3-414a-4546-b6f7-ec316f32bff7', 'fixture');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (2, '2026-12-26 12:30:52.343+00', 'operator', 'dataset.added', 'bcde2c12-09f8-4f4e-a483-9939fa955819', NULL);
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (3, '2026-12-26 12:30:52.53874+00', 'operator', 'dataset.added', '3f1c015c-f780-4ca7-84b2-a84067fa5c47', NULL);
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (4, '2026-12-26 12:30:52.827507+00', 'operator', 'comparison.invited', '2c3c95c6-2ea5-46fd-943d-e42df50652bc', 'as proposer; dataset bcde2c12-09f8-4f4e-a483-9939fa955819; terms {"version":1,"metric":"hamming","alphabet":"dna","ambiguous":"literal","strand":"forward","reveal":{"to":"both","what":"value"},"maxRecords":1,"scheme":"auto","band":"auto","security":"semi-honest"}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (5, '2026-12-26 12:30:53.804441+00', 'operator', 'comparison.running', '2c3c95c6-2ea5-46fd-943d-e42df50652bc', 'as proposer; dataset bcde2c12-09f8-4f4e-a483-9939fa955819; partner 84d8cc63a66ca7e0922bceba423ac4e0f29a9a144cbc4e4be5a99bbc40b06854');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (6, '2026-12-26 12:30:53.899191+00', 'operator', 'comparison.running', '4d0c9088-0037-443c-a0d1-03245b63be0d', 'as responder; dataset 3f1c015c-f780-4ca7-84b2-a84067fa5c47; partner 84d8cc63a66ca7e0922bceba423ac4e0f29a9a144cbc4e4be5a99bbc40b06854; terms {"version":1,"metric":"hamming","alphabet":"dna","ambiguous":"literal","strand":"forward","reveal":{"to":"both","what":"value"},"maxRecords":1,"scheme":"auto","band":"auto","security":"semi-honest"}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (7, '2026-12-26 12:30:56.379475+00', 'operator', 'comparison.succeeded', '2c3c95c6-2ea5-46fd-943d-e42df50652bc', 'as proposer; dataset bcde2c12-09f8-4f4e-a483-9939fa955819; partner 84d8cc63a66ca7e0922bceba423ac4e0f29a9a144cbc4e4be5a99bbc40b06854');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (8, '2026-12-26 12:30:56.38553+00', 'operator', 'comparison.succeeded', '4d0c9088-0037-443c-a0d1-03245b63be0d', 'as responder; dataset 3f1c015c-f780-4ca7-84b2-a84067fa5c47; partner 84d8cc63a66ca7e0922bceba423ac4e0f29a9a144cbc4e4be5a99bbc40b06854');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (9, '2026-12-26 12:30:56.699706+00', 'operator', 'dataset.added', 'da5e47e8-5275-4101-adfe-23e2e8aba410', NULL);
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (10, '2026-12-26 12:30:56.755638+00', 'operator', 'dataset.added', '0eec7168-4323-4f76-ae15-d43e1008ea63', NULL);
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (11, '2026-12-26 12:30:56.910659+00', 'operator', 'comparison.invited', '2eac7944-3d86-4895-9702-287a67826380', 'as proposer; dataset bcde2c12-09f8-4f4e-a483-9939fa955819; terms {"version":1,"metric":"edit-distance","alphabet":"acgt","ambiguous":"literal","strand":"forward","reveal":{"to":"both","what":"value"},"maxRecords":1,"scheme":"auto","band":"auto","security":"semi-honest"}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (12, '2026-12-26 12:30:57.299098+00', 'operator', 'comparison.running', '2eac7944-3d86-4895-9702-287a67826380', 'as proposer; dataset bcde2c12-09f8-4f4e-a483-9939fa955819; partner 84d8cc63a66ca7e0922bceba423ac4e0f29a9a144cbc4e4be5a99bbc40b06854');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (13, '2026-12-26 12:30:57.337083+00', 'operator', 'comparison.running', '1f5d559f-a833-4fdf-a985-7044635257bb', 'as responder; dataset 3f1c015c-f780-4ca7-84b2-a84067fa5c47; partner 84d8cc63a66ca7e0922bceba423ac4e0f29a9a144cbc4e4be5a99bbc40b06854; terms {"version":1,"metric":"edit-distance","alphabet":"acgt","ambiguous":"literal","strand":"forward","reveal":{"to":"both","what":"value"},"maxRecords":1,"scheme":"auto","band":"auto","security":"semi-honest"}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (14, '2026-12-26 12:30:58.553241+00', 'operator', 'comparison.invited', '14857503-f1fc-478d-94d5-e39a696051a0', 'as proposer; dataset da5e47e8-5275-4101-adfe-23e2e8aba410; terms {"version":1,"metric":"shared-variants","reveal":{"to":"both","what":"value"},"maxRecords":1,"scheme":"auto","band":"auto","security":"covert","deterrence":0.75}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (15, '2026-12-26 12:30:58.950389+00', 'operator', 'comparison.running', '14857503-f1fc-478d-94d5-e39a696051a0', 'as proposer; dataset da5e47e8-5275-4101-adfe-23e2e8aba410; partner 84d8cc63a66ca7e0922bceba423ac4e0f29a9a144cbc4e4be5a99bbc40b06854');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (16, '2026-12-26 12:30:58.969475+00', 'operator', 'comparison.running', 'fc33797d-26f8-48ae-b2aa-79c01ebb6d19', 'as responder; dataset 0eec7168-4323-4f76-ae15-d43e1008ea63; partner 84d8cc63a66ca7e0922bceba423ac4e0f29a9a144cbc4e4be5a99bbc40b06854; terms {"version":1,"metric":"shared-variants","reveal":{"to":"both","what":"value"},"maxRecords":1,"scheme":"auto","band":"auto","security":"covert","deterrence":0.75}');
INSERT INTO public.comparisons VALUES ('2c3c95c6-2ea5-46fd-943d-e42df50652bc', '17d5648c-929b-4818-b227-5d3cd2a04398', 'proposer', 'succeeded', '{"version":1,"metric":"hamming","alphabet":"dna","ambiguous":"literal","strand":"forward","reveal":{"to":"both","what":"value"},"maxRecords":1,"scheme":"auto","band":"auto","security":"semi-honest"}', '\x0001583dbca62e1a5434924a803cd44d9ce410ee8e9f0acef7e0ab6c851da47aba559096a4382aa2f7a55b320b2472ce7133cf9f400efa99e7c3966970601ee61f7cd0c950ed14fe9574eacde36005f0de1beb526e208ef55f63baa2d29ce2015c737d906fb82105cc3663f04372daad0b3fe99ebde0364024c03c73841282705b0827c50f7fb4e317bfd5000c578f8c6a79bfc916ce4e24f3e52c5d7531a6fb14d2d17dcab51a5cf4c5c2cd452dc84c2e3ea94a6d9dc0f3f74b507600f78efd3d1df2b1a12f71a2ec31e4e1e1a0da92abfb786be675e82ad753', NULL, 1, '2026-12-26 12:30:52.827507+00', '2026-12-26 12:31:22.818+00', 'bcde2c12-09f8-4f4e-a483-9939fa955819', 'first', NULL, '{sequence}', false, '{}', 'Test lab', '84d8cc63a66ca7e0922bceba423ac4e0f29a9a144cbc4e4be5a99bbc40b06854', '{"status": "new"}', '{}', '{300}', '{300}', '{"terms": "{\"version\":1,\"metric\":\"hamming\",\"alphabet\":\"dna\",\"ambiguous\":\"literal\",\"strand\":\"forward\",\"reveal\":{\"to\":\"both\",\"what\":\"value\"},\"maxRecords\":1,\"scheme\":\"auto\",\"band\":\"auto\",\"security\":\"semi-honest\"}", "proposer": {"name": "Test lab", "fingerprint": "84d8cc63a66ca7e0922bceba423ac4e0f29a9a144cbc4e4be5a99bbc40b06854"}, "responder": {"name": "Test lab", "fingerprint": "84d8cc63a66ca7e0922bceba423ac4e0f29a9a144cbc4e4be5a99bbc40b06854"}, "comparisonId": "2c3c95c6-2ea5-46fd-943d-e42df50652bc", "proposerLengths": [300], "responderLengths": [300]}', '{"scheme": "boolean", "maxBytes": 81585, "minBytes": 81585}', 'signing', 81585, 81585, '2026-12-26 12:30:55.116375+00', '2026-12-26 12:30:55.880004+00', NULL, '{"pairs": [{"value": 228, "proposer": 0, "responder": 0}]}', '{"bytes": 81585, "scheme": "boolean", "seconds": 0.744}', '{"result": {"pairs": [{"value": 228, "proposer": 0, "responder": 0}]}, "signatures": [{"jws": "eyJ0eXAiOiJibGluZHN0cmFuZC1yZWNlaXB0LTEranNvbiIsImFsZyI6IkVTMjU2IiwiandrIjp7Imt0eSI6IkVDIiwiY3J2IjoiUC0yNTYiLCJ4IjoiUEFwQ3B5ZUxmZkJGQm9jUVZDazJZYmxERTJyc0Y2LXY5RWNlZmRPWHRUUSIsInkiOiJ2S0Y2blB2SVVoR1ZJMDZSdGxhb2xrTkNsQXV2ZVBCODI1UXdsbXNtOWE4In19.eyJzaWduZXIiOiJwcm9wb3NlciIsImZhY3RzIjp7ImNvbXBhcmlzb25JZCI6IjJjM2M5NWM2LTJlYTUtNDZmZC05NDNkLWU0MmRmNTA2NTJiYyIsInByb3Bvc2VyIjp7Im5hbWUiOiJUZXN0IGxhYiIsImZpbmdlcnByaW50IjoiODRkOGNjNjNhNjZjYTdlMDkyMmJjZWJhNDIzYWM0ZTBmMjlhOWExNDRjYmM0ZTRiZTVhOTliYmM0MGIwNjg1NCJ9LCJyZXNwb25kZXIiOnsibmFtZSI6IlRlc3QgbGFiIiwiZmluZ2VycHJpbnQiOiI4NGQ4Y2M2M2E2NmNhN2UwOTIyYmNlYmE0MjNhYzRlMGYyOWE5YTE0NGNiYzRlNGJlNWE5OWJiYzQwYjA2ODU0In0sInRlcm1zIjoie1widmVyc2lvblwiOjEsXCJtZXRyaWNcIjpcImhhbW1pbmdcIixcImFscGhhYmV0XCI6XCJkbmFcIixcImFtYmlndW91c1wiOlwibGl0ZXJhbFwiLFwic3RyYW5kXCI6XCJmb3J3YXJkXCIsXCJyZXZlYWxcIjp7XCJ0b1wiOlwiYm90aFwiLFwid2hhdFwiOlwidmFsdWVcIn0sXCJtYXhSZWNvcmRzXCI6MSxcInNjaGVtZVwiOlwiYXV0b1wiLFwiYmFuZFwiOlwiYXV0b1wiLFwic2VjdXJpdHlcIjpcInNlbWktaG9uZXN0XCJ9IiwicHJvcG9zZXJMZW5ndGhzIjpbMzAwXSwicmVzcG9uZGVyTGVuZ3RocyI6WzMwMF19LCJyZXN1bHRDb21taXRtZW50IjoiODZhNDZkNDc2MGM0NDUyYzQ0ODZhYzljOWI1ZDRlM2M5YThlNzEyZTc2NTFhYmM4MjYzNmQxMDVlOWI1MmMzZiJ9.WtmLKlLHZ1hGJrDGBGGcPRukNOj4bzoGh63ep7ZwuMVsLg1qoWCd4JJNqjpILjA6l9IL6NgnIbMUoraky-YgfA", "role": "proposer", "salt": "9412dbc69f5e02b72e382a417f48206f581fb8f4425725612e5820dada63777f"}, {"jws": "eyJ0eXAiOiJibGluZHN0cmFuZC1yZWNlaXB0LTEranNvbiIsImFsZyI6IkVTMjU2IiwiandrIjp7Imt0eSI6IkVDIiwiY3J2IjoiUC0yNTYiLCJ4IjoiUEFwQ3B5ZUxmZkJGQm9jUVZDazJZYmxERTJyc0Y2LXY5RWNlZmRPWHRUUSIsInkiOiJ2S0Y2blB2SVVoR1ZJMDZSdGxhb2xrTkNsQXV2ZVBCODI1UXdsbXNtOWE4In19.eyJzaWduZXIiOiJyZXNwb25kZXIiLCJmYWN0cyI6eyJjb21wYXJpc29uSWQiOiIyYzNjOTVjNi0yZWE1LTQ2ZmQtOTQzZC1lNDJkZjUwNjUyYmMiLCJwcm9wb3NlciI6eyJuYW1lIjoiVGVzdCBsYWIiLCJmaW5nZXJwcmludCI6Ijg0ZDhjYzYzYTY2Y2E3ZTA5MjJiY2ViYTQyM2FjNGUwZjI5YTlhMTQ0Y2JjNGU0YmU1YTk5YmJjNDBiMDY4NTQifSwicmVzcG9uZGVyIjp7Im5hbWUiOiJUZXN0IGxhYiIsImZpbmdlcnByaW50IjoiODRkOGNjNjNhNjZjYTdlMDkyMmJjZWJhNDIzYWM0ZTBmMjlhOWExNDRjYmM0ZTRiZTVhOTliYmM0MGIwNjg1NCJ9LCJ0ZXJtcyI6IntcInZlcnNpb25cIjoxLFwibWV0cmljXCI6XCJoYW1taW5nXCIsXCJhbHBoYWJldFwiOlwiZG5hXCIsXCJhbWJpZ3VvdXNcIjpcImxpdGVyYWxcIixcInN0cmFuZFwiOlwiZm9yd2FyZFwiLFwicmV2ZWFsXCI6e1widG9cIjpcImJvdGhcIixcIndoYXRcIjpcInZhbHVlXCJ9LFwibWF4UmVjb3Jkc1wiOjEsXCJzY2hlbWVcIjpcImF1dG9cIixcImJhbmRcIjpcImF1dG9cIixcInNlY3VyaXR5XCI6XCJzZW1pLWhvbmVzdFwifSIsInByb3Bvc2VyTGVuZ3RocyI6WzMwMF0sInJlc3BvbmRlckxlbmd0aHMiOlszMDBdfSwicmVzdWx0Q29tbWl0bWVudCI6IjIyY2FhYmQwY2NjYzQwMjc5ZTZkYzk3MWVjOTc2MmUxMWEwMDA2MTVlYzAyNDA5OGM5MGJmY2JkNTUyOGFhOGEifQ.Wckbs69mixmsb-ckqhjwp3clJiK4d3ND129-2ZfzugXsy-ocJ-DEyQfZq6P8I0Ndtk2RuUX2Qtqg8OEXGC7X5A", "role": "responder", "salt": "6749ba704393a1e98e1279ee149370779dcaeba764663dee0c3e69244b9e3ccb"}]}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.comparisons VALUES ('1f5d559f-a833-4fdf-a985-7044635257bb', '17d5648c-929b-4818-b227-5d3cd2a04398', 'responder', 'running', '{"version":1,"metric":"edit-distance","alphabet":"acgt","ambiguous":"literal","strand":"forward","reveal":{"to":"both","what":"value"},"maxRecords":1,"scheme":"auto","band":"auto","security":"semi-honest"}', '\x000119a1fc5809ebb58bc13d493d19769e2fd01f94f3ef4954cb6918598ae72d0ad6aa74c37e8ea34b375f3f083f3312917e41d496ff42ff8d54815848684dd6cc9cab4cd56809487cbe0b0aee03c97674fbe59b0a029a7a640b546a29c78a7c19605ecf45fe583b1207335936727d25ac654c8ba4e04edff771ab72d3f8607114101a87cf2c0bcbb66931ac1c9228c10245e00906205cc9974fb5a1ea5a1d6f6c12bd69454d0e75d77ac1e3d6525b9b4eb3bdd75d3d78375c67db37c0cbcba5349ab2b32ec62c508f24a496f9efd366dcd69d13fdc49eb5fb53', NULL, 0, '2026-12-26 12:30:57.337083+00', '2026-12-26 12:31:26.909+00', '3f1c015c-f780-4ca7-84b2-a84067fa5c47', 'second', NULL, '{sequence}', false, '{}', 'Test lab', '84d8cc63a66ca7e0922bceba423ac4e0f29a9a144cbc4e4be5a99bbc40b06854', '{"status": "known", "firstSeenAt": "2026-12-26T12:30:53.804441Z"}', NULL, '{300}', '{300}', '{"terms": "{\"version\":1,\"metric\":\"edit-distance\",\"alphabet\":\"acgt\",\"ambiguous\":\"literal\",\"strand\":\"forward\",\"reveal\":{\"to\":\"both\",\"what\":\"value\"},\"maxRecords\":1,\"scheme\":\"auto\",\"band\":\"auto\",\"security\":\"semi-honest\"}", "proposer": {"name": "Test lab", "fingerprint": "84d8cc63a66ca7e0922bceba423ac4e0f29a9a144cbc4e4be5a99bbc40b06854"}, "responder": {"name": "Test lab", "fingerprint": "84d8cc63a66ca7e0922bceba423ac4e0f29a9a144cbc4e4be5a99bbc40b06854"}, "comparisonId": "2eac7944-3d86-4895-9702-287a67826380", "proposerLengths": [300], "responderLengths": [300]}', '{"scheme": "arithmetic", "maxBytes": 18866919, "minBytes": 940241}', 'computing', 972735, 2594947, '2026-12-26 12:30:57.550706+00', '2026-12-26 12:31:19.753109+00', '2026-12-26 12:31:19.669986+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.comparisons VALUES ('2eac7944-3d86-4895-9702-287a67826380', '17d5648c-929b-4818-b227-5d3cd2a04398', 'proposer', 'running', '{"version":1,"metric":"edit-distance","alphabet":"acgt","ambiguous":"literal","strand":"forward","reveal":{"to":"both","what":"value"},"maxRecords":1,"scheme":"auto","band":"auto","security":"semi-honest"}', '\x000155636d6f5d959419921c3ca394cf526bbe228dbaf9e215a4a3f94c679ad60fd77edf658b5cef4377ffb42c78fd6bdfa052415e51b411315bd700d75b3caa00eb86d9673d55c0d17f1141fd6e07530765555798337f212e61fd6f9970ec45864a7775ec1d54a6baa4a94cb10711615587ff9b26b0fb170f6ab65b9f0c13515cf6616cbd45928eace77495557c2143bae35c8b01386fa87a7436354b5cecbed4b6a15bcc8a2df2417c754ec8b4897a24ce6792ed89e598e7b6f4c245fd4cb302cc49bacabca797d465e397c4752d26a88f15f1271a812dedbb', NULL, 1, '2026-12-26 12:30:56.910659+00', '2026-12-26 12:31:26.909+00', 'bcde2c12-09f8-4f4e-a483-9939fa955819', 'first', NULL, '{sequence}', false, '{}', 'Test lab', '84d8cc63a66ca7e0922bceba423ac4e0f29a9a144cbc4e4be5a99bbc40b06854', '{"status": "known", "firstSeenAt": "2026-12-26T12:30:53.804441Z"}', NULL, '{300}', '{300}', '{"terms": "{\"version\":1,\"metric\":\"edit-distance\",\"alphabet\":\"acgt\",\"ambiguous\":\"literal\",\"strand\":\"forward\",\"reveal\":{\"to\":\"both\",\"what\":\"value\"},\"maxRecords\":1,\"scheme\":\"auto\",\"band\":\"auto\",\"security\":\"semi-honest\"}", "proposer": {"name": "Test lab", "fingerprint": "84d8cc63a66ca7e0922bceba423ac4e0f29a9a144cbc4e4be5a99bbc40b06854"}, "responder": {"name": "Test lab", "fingerprint": "84d8cc63a66ca7e0922bceba423ac4e0f29a9a144cbc4e4be5a99bbc40b06854"}, "comparisonId": "2eac7944-3d86-4895-9702-287a67826380", "proposerLengths": [300], "responderLengths": [300]}', '{"scheme": "arithmetic", "maxBytes": 18866919, "minBytes": 940241}', 'computing', 2594927, 2594947, '2026-12-26 12:30:57.520471+00', '2026-12-26 12:31:19.747878+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.comparisons VALUES ('4d0c9088-0037-443c-a0d1-03245b63be0d', '17d5648c-929b-4818-b227-5d3cd2a04398', 'responder', 'succeeded', '{"version":1,"metric":"hamming","alphabet":"dna","ambiguous":"literal","strand":"forward","reveal":{"to":"both","what":"value"},"maxRecords":1,"scheme":"auto","band":"auto","security":"semi-honest"}', '\x000146d5a7be6fed649b412c1f403a5d4fb25ddbc10e10f2458a0f9725866bd1ed7dd5dfcd46a9ced2927819107cadf0d79c07dce2314de4f32b3cc056e6bbd7d30053d2814e8f508315f4694e8d67798e26de115b0e2d53d3f1b2f43caad64b26d1c23238b7091b492fba83352acd99585a885f1972e27793715af59362949b845c40ec04674373bfce378bbdf18c32e82e6229f9314cf55368b4102d2ce3a7569a620f35de9012041dcb7629cac9ee41a736176263ccfd6cd2cbf38fa9fbcb9fe3dff04d09eb25e98fa0d98288ba9b68281b8ea90bb77e0516', NULL, 0, '2026-12-26 12:30:53.899191+00', '2026-12-26 12:31:22.818+00', '3f1c015c-f780-4ca7-84b2-a84067fa5c47', 'second', NULL, '{sequence}', false, '{}', 'Test lab', '84d8cc63a66ca7e0922bceba423ac4e0f29a9a144cbc4e4be5a99bbc40b06854', '{"status": "known", "firstSeenAt": "2026-12-26T12:30:53.804441Z"}', '{}', '{300}', '{300}', '{"terms": "{\"version\":1,\"metric\":\"hamming\",\"alphabet\":\"dna\",\"ambiguous\":\"literal\",\"strand\":\"forward\",\"reveal\":{\"to\":\"both\",\"what\":\"value\"},\"maxRecords\":1,\"scheme\":\"auto\",\"band\":\"auto\",\"security\":\"semi-honest\"}", "proposer": {"name": "Test lab", "fingerprint": "84d8cc63a66ca7e0922bceba423ac4e0f29a9a144cbc4e4be5a99bbc40b06854"}, "responder": {"name": "Test lab", "fingerprint": "84d8cc63a66ca7e0922bceba423ac4e0f29a9a144cbc4e4be5a99bbc40b06854"}, "comparisonId": "2c3c95c6-2ea5-46fd-943d-e42df50652bc", "proposerLengths": [300], "responderLengths": [300]}', '{"scheme": "boolean", "maxBytes": 81585, "minBytes": 81585}', 'signing', 81585, 81585, '2026-12-26 12:30:55.158263+00', '2026-12-26 12:30:55.874254+00', NULL, '{"pairs": [{"value": 228, "proposer": 0, "responder": 0}]}', '{"bytes": 81585, "scheme": "boolean", "seconds": 0.708}', '{"result": {"pairs": [{"value": 228, "proposer": 0, "responder": 0}]}, "signatures": [{"jws": "eyJ0eXAiOiJibGluZHN0cmFuZC1yZWNlaXB0LTEranNvbiIsImFsZyI6IkVTMjU2IiwiandrIjp7Imt0eSI6IkVDIiwiY3J2IjoiUC0yNTYiLCJ4IjoiUEFwQ3B5ZUxmZkJGQm9jUVZDazJZYmxERTJyc0Y2LXY5RWNlZmRPWHRUUSIsInkiOiJ2S0Y2blB2SVVoR1ZJMDZSdGxhb2xrTkNsQXV2ZVBCODI1UXdsbXNtOWE4In19.eyJzaWduZXIiOiJwcm9wb3NlciIsImZhY3RzIjp7ImNvbXBhcmlzb25JZCI6IjJjM2M5NWM2LTJlYTUtNDZmZC05NDNkLWU0MmRmNTA2NTJiYyIsInByb3Bvc2VyIjp7Im5hbWUiOiJUZXN0IGxhYiIsImZpbmdlcnByaW50IjoiODRkOGNjNjNhNjZjYTdlMDkyMmJjZWJhNDIzYWM0ZTBmMjlhOWExNDRjYmM0ZTRiZTVhOTliYmM0MGIwNjg1NCJ9LCJyZXNwb25kZXIiOnsibmFtZSI6IlRlc3QgbGFiIiwiZmluZ2VycHJpbnQiOiI4NGQ4Y2M2M2E2NmNhN2UwOTIyYmNlYmE0MjNhYzRlMGYyOWE5YTE0NGNiYzRlNGJlNWE5OWJiYzQwYjA2ODU0In0sInRlcm1zIjoie1widmVyc2lvblwiOjEsXCJtZXRyaWNcIjpcImhhbW1pbmdcIixcImFscGhhYmV0XCI6XCJkbmFcIixcImFtYmlndW91c1wiOlwibGl0ZXJhbFwiLFwic3RyYW5kXCI6XCJmb3J3YXJkXCIsXCJyZXZlYWxcIjp7XCJ0b1wiOlwiYm90aFwiLFwid2hhdFwiOlwidmFsdWVcIn0sXCJtYXhSZWNvcmRzXCI6MSxcInNjaGVtZVwiOlwiYXV0b1wiLFwiYmFuZFwiOlwiYXV0b1wiLFwic2VjdXJpdHlcIjpcInNlbWktaG9uZXN0XCJ9IiwicHJvcG9zZXJMZW5ndGhzIjpbMzAwXSwicmVzcG9uZGVyTGVuZ3RocyI6WzMwMF19LCJyZXN1bHRDb21taXRtZW50IjoiODZhNDZkNDc2MGM0NDUyYzQ0ODZhYzljOWI1ZDRlM2M5YThlNzEyZTc2NTFhYmM4MjYzNmQxMDVlOWI1MmMzZiJ9.WtmLKlLHZ1hGJrDGBGGcPRukNOj4bzoGh63ep7ZwuMVsLg1qoWCd4JJNqjpILjA6l9IL6NgnIbMUoraky-YgfA", "role": "proposer", "salt": "9412dbc69f5e02b72e382a417f48206f581fb8f4425725612e5820dada63777f"}, {"jws": "eyJ0eXAiOiJibGluZHN0cmFuZC1yZWNlaXB0LTEranNvbiIsImFsZyI6IkVTMjU2IiwiandrIjp7Imt0eSI6IkVDIiwiY3J2IjoiUC0yNTYiLCJ4IjoiUEFwQ3B5ZUxmZkJGQm9jUVZDazJZYmxERTJyc0Y2LXY5RWNlZmRPWHRUUSIsInkiOiJ2S0Y2blB2SVVoR1ZJMDZSdGxhb2xrTkNsQXV2ZVBCODI1UXdsbXNtOWE4In19.eyJzaWduZXIiOiJyZXNwb25kZXIiLCJmYWN0cyI6eyJjb21wYXJpc29uSWQiOiIyYzNjOTVjNi0yZWE1LTQ2ZmQtOTQzZC1lNDJkZjUwNjUyYmMiLCJwcm9wb3NlciI6eyJuYW1lIjoiVGVzdCBsYWIiLCJmaW5nZXJwcmludCI6Ijg0ZDhjYzYzYTY2Y2E3ZTA5MjJiY2ViYTQyM2FjNGUwZjI5YTlhMTQ0Y2JjNGU0YmU1YTk5YmJjNDBiMDY4NTQifSwicmVzcG9uZGVyIjp7Im5hbWUiOiJUZXN0IGxhYiIsImZpbmdlcnByaW50IjoiODRkOGNjNjNhNjZjYTdlMDkyMmJjZWJhNDIzYWM0ZTBmMjlhOWExNDRjYmM0ZTRiZTVhOTliYmM0MGIwNjg1NCJ9LCJ0ZXJtcyI6IntcInZlcnNpb25cIjoxLFwibWV0cmljXCI6XCJoYW1taW5nXCIsXCJhbHBoYWJldFwiOlwiZG5hXCIsXCJhbWJpZ3VvdXNcIjpcImxpdGVyYWxcIixcInN0cmFuZFwiOlwiZm9yd2FyZFwiLFwicmV2ZWFsXCI6e1widG9cIjpcImJvdGhcIixcIndoYXRcIjpcInZhbHVlXCJ9LFwibWF4UmVjb3Jkc1wiOjEsXCJzY2hlbWVcIjpcImF1dG9cIixcImJhbmRcIjpcImF1dG9cIixcInNlY3VyaXR5XCI6XCJzZW1pLWhvbmVzdFwifSIsInByb3Bvc2VyTGVuZ3RocyI6WzMwMF0sInJlc3BvbmRlckxlbmd0aHMiOlszMDBdfSwicmVzdWx0Q29tbWl0bWVudCI6IjIyY2FhYmQwY2NjYzQwMjc5ZTZkYzk3MWVjOTc2MmUxMWEwMDA2MTVlYzAyNDA5OGM5MGJmY2JkNTUyOGFhOGEifQ.Wckbs69mixmsb-ckqhjwp3clJiK4d3ND129-2ZfzugXsy-ocJ-DEyQfZq6P8I0Ndtk2RuUX2Qtqg8OEXGC7X5A", "role": "responder", "salt": "6749ba704393a1e98e1279ee149370779dcaeba764663dee0c3e69244b9e3ccb"}]}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.comparisons VALUES ('fc33797d-26f8-48ae-b2aa-79c01ebb6d19', '17d5648c-929b-4818-b227-5d3cd2a04398', 'responder', 'running', '{"version":1,"metric":"shared-variants","reveal":{"to":"both","what":"value"},"maxRecords":1,"scheme":"auto","band":"auto","security":"covert","deterrence":0.75}', '\x0001150b4fb690643150cf624206a7a2618214cfd664a56cd98b8945cf65735d12f769b836b6d5cb34b0fa926e64e2d39f9d444718eed0a80de5147215d85669b2d1532cf99d00cfdf8483a4b6869f9082a0f116092a3c60628259991b6c678ae01986582a98b16a6f3155fcc3614fe8bfd407ce856cdef2bf829dd9c9de22132bb2abffe3bbfcce3ab8f1bfe762c9f92c613b1db09ad170256d1590179de82cc051db4ad7166296d6bab195f10fb4e777c8c9438a1e32bedadfbd9d5de726d074bae88aa9dc688aa8bd49439ec8a884b36eaa0fcc850bcdd3dd', NULL, 0, '2026-12-26 12:30:58.969475+00', '2026-12-26 12:31:28.549+00', '0eec7168-4323-4f76-ae15-d43e1008ea63', 'second-variants', NULL, '{sample}', false, '{"No reference genome is named in this file or the terms. Variants match only if both labs use the same one."}', 'Test lab', '84d8cc63a66ca7e0922bceba423ac4e0f29a9a144cbc4e4be5a99bbc40b06854', '{"status": "known", "firstSeenAt": "2026-12-26T12:30:53.804441Z"}', NULL, '{256}', '{256}', '{"terms": "{\"version\":1,\"metric\":\"shared-variants\",\"reveal\":{\"to\":\"both\",\"what\":\"value\"},\"maxRecords\":1,\"scheme\":\"auto\",\"band\":\"auto\",\"security\":\"covert\",\"deterrence\":0.75}", "proposer": {"name": "Test lab", "fingerprint": "84d8cc63a66ca7e0922bceba423ac4e0f29a9a144cbc4e4be5a99bbc40b06854"}, "responder": {"name": "Test lab", "fingerprint": "84d8cc63a66ca7e0922bceba423ac4e0f29a9a144cbc4e4be5a99bbc40b06854"}, "comparisonId": "14857503-f1fc-478d-94d5-e39a696051a0", "proposerLengths": [256], "responderLengths": [256]}', '{"scheme": "boolean", "maxBytes": 12845954, "minBytes": 12845954}', 'queued', 0, 12845954, NULL, '2026-12-26 12:31:20.755191+00', '2026-12-26 12:31:20.672206+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.comparisons VALUES ('14857503-f1fc-478d-94d5-e39a696051a0', '17d5648c-929b-4818-b227-5d3cd2a04398', 'proposer', 'running', '{"version":1,"metric":"shared-variants","reveal":{"to":"both","what":"value"},"maxRecords":1,"scheme":"auto","band":"auto","security":"covert","deterrence":0.75}', '\x0001121ee98f3d16b88488b9ac16f59a319bbaadfcd2736a63af65accb08a5ae4a1749e609da1c841df177468c55175cbeeede2c7e6145eb10ba0023dd4121aa9758430dbbbe70606ebab8975b767c8132287928939add72daf21801e036ad781a0e696600dfb1848aad38f11f6a2d96a88c2ca80286d596b43f4bc0fc267bb3ddd8205019602070fb435ac64cea8e6e0294bcef0d474e7f256c6450cd0e4afb2dea455471cb3dc27422879d815e839700c7912f9ad05d1eda290485c432a2bbd39dec68485a7539405ac7a6bd352db66277d36a26a27d836153', NULL, 1, '2026-12-26 12:30:58.553241+00', '2026-12-26 12:31:28.549+00', 'da5e47e8-5275-4101-adfe-23e2e8aba410', 'first-variants', NULL, '{sample}', false, '{"No reference genome is named in this file or the terms. Variants match only if both labs use the same one."}', 'Test lab', '84d8cc63a66ca7e0922bceba423ac4e0f29a9a144cbc4e4be5a99bbc40b06854', '{"status": "known", "firstSeenAt": "2026-12-26T12:30:53.804441Z"}', NULL, '{256}', '{256}', '{"terms": "{\"version\":1,\"metric\":\"shared-variants\",\"reveal\":{\"to\":\"both\",\"what\":\"value\"},\"maxRecords\":1,\"scheme\":\"auto\",\"band\":\"auto\",\"security\":\"covert\",\"deterrence\":0.75}", "proposer": {"name": "Test lab", "fingerprint": "84d8cc63a66ca7e0922bceba423ac4e0f29a9a144cbc4e4be5a99bbc40b06854"}, "responder": {"name": "Test lab", "fingerprint": "84d8cc63a66ca7e0922bceba423ac4e0f29a9a144cbc4e4be5a99bbc40b06854"}, "comparisonId": "14857503-f1fc-478d-94d5-e39a696051a0", "proposerLengths": [256], "responderLengths": [256]}', '{"scheme": "boolean", "maxBytes": 12845954, "minBytes": 12845954}', 'queued', 0, 12845954, NULL, '2026-12-26 12:31:20.751015+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.data_keys VALUES (1, '\x95229ae55057b0a2e340eacaa2e008247437ffda56402170792048074188460e9f4db36a8ac3a003bd3b3a512c865b3a6c30493ef5c88b8d727dc176');
INSERT INTO public.dataset_blocks VALUES ('bcde2c12-09f8-4f4e-a483-9939fa955819', 0, '\x00019bd6b750dde6311b037281497fff97ac1cb9a8ac6d6b95798ef18b422a1137b3ee5673ae78e7b776ace6ed124f7d845a8989c7f29a08af525340f2f740029f1552627e4edd98c53a3bb1712a742c1f275b1932fd6d28edb68bceeb7d17ce6296d565384bbae18156b4bf217bb39ea99b1ca2524e56c4d8d90e50786cc6426f694f322aca73a226ce34dab9da8b32c3329771a5bb1cb71c40a08ddfaf7128dd5b36a32a372d6f2d563ad082fc9fba800232f2a7fe2d5d0b117b90e15249de48cc8a743a78a071766ccfbe0b345b8b26a0589e314547e6369809ea06b3113d0e43982ff660a43d8b6759fd463990ff0672a6eb9eea68762dde31c138e64991135eca81fadd2f4d38fa2e3f1624efcc9f81778628073028091433754e6a6b3ab11bd1a146b547630520a14a49f36ab0cba3611a8d758e0bec6b78425bab86928fdddd56e177ebe85484');
INSERT INTO public.dataset_blocks VALUES ('3f1c015c-f780-4ca7-84b2-a84067fa5c47', 0, '\x00013ca58de302757635ffa8f629e38d849c2a6dc859e78b7611e79aa6b515bce5d455f78a1f968f4d55ba390fd60d66e6ac80e08bfbcfc91c265056b9600064e5d14010926eed6cbeef4c05973280596bdb26ad72d5639fd3db1f31c7380b251aff54cc4a3bdf993ae92206e3b0475c7305f95fd3112c4b765247a2b9a8b134edbe5849ce7764d5f1595aa0a06ade3ee2d20c6d2bc425c731f143394ee408a6b38c3a05fd9f9087454dc83159ebb9628a0e944e768a100a58ff2d68d113ab37f26707cdf30add94b4ad18754009d603a1908d59e1091b55dc636021c26cc9acece7d175999a585af5a9caa80176f11547497929a854abfb4f2913b9079a705e3b12378db2a1b134f79bbcfe032494c77827f9560b088fa45415f8dcf724cf153e4e97f406188ddb5828aa9f6c5a138ebad5703467b19a9f94fe9b1817c4a720f88a09c78981c002f129');
INSERT INTO public.dataset_blocks VALUES ('da5e47e8-5275-4101-adfe-23e2e8aba410', 0, '\x0001f6b74d52d023dec1df144d7c0f1952e9ce2882186e21fb76d2e7cf56fe0703ad38691a409418eef45eab7c534edd7a9e452e7c02710f3212b0fbf4b89236e201eaa769b11eba8deff548031425c847758778bffc2b78c0d52cc3fd1632245883678c050e4cad4a10629d1050bb8531f74e0c7b4ca295aa01aa0a44085c1a37');
INSERT INTO public.dataset_blocks VALUES ('0eec7168-4323-4f76-ae15-d43e1008ea63', 0, '\x00015349a1cc76130842546993921f9c313952db77f48d8a4ad73454ed47529f19b68d33d7f49f31bfaa51a1ff8429712a52938b2d57874405c80d5bf5847aaf0d5e62269beb8a693f45540c9a0cda00ad67a43dcaea01d64e4791e58f00f2db743956a039c6f7cbe7ee720128fe95dc2dc93d1fbe83c7c646f01f7aa028a6b19e61f6cc680e6abc2914efa20e18306b75');
INSERT INTO public.datasets VALUES ('bcde2c12-09f8-4f4e-a483-9939fa955819', '17d5648c-929b-4818-b227-5d3cd2a04398', 'first', 'bare', '{sequence}', '{300}', '\x0001fa5e63d17af94ce72d70c1cb41421217fabf8d675902ba60dc31940b9bccf95165d7800f2a926aaad41d19303502b0e609ef71f8875b5ef472b233bc0df92ada52ac21596404dd94b999ad444d95b88739b4bd514139f12940dbe264a72d186961405a2f5b4bd36bbf002a338024d1643d43b397eb5015054b1dd475ed3bfa5bf81a0380', '{}', '2026-12-26 12:30:52.343+00');
INSERT INTO public.datasets VALUES ('3f1c015c-f780-4ca7-84b2-a84067fa5c47', '17d5648c-929b-4818-b227-5d3cd2a04398', 'second', 'bare', '{sequence}', '{300}', '\x00012919041d0267f420d3c55ec2db057a2d40eb8071f76da9389d59700600309e3ba37e6654ab1e12a444c08288bface3114dd5d6dfb11db011fc0cf506817c1b14d2a4f4b6d24ec6568543ee8ea6a4a520703b3ba0a59397fbaaecb5c0ea166bc52e67ca71b8cc28b22e0dfba73365c73fbee603f371de20b396c3ef9b7142db2f37be6bb7', '{}', '2026-12-26 12:30:52.53874+00');
INSERT INTO public.datasets VALUES ('da5e47e8-5275-4101-adfe-23e2e8aba410', '17d5648c-929b-4818-b227-5d3cd2a04398', 'first-variants', 'vcf', '{sample}', '{99}', '\x0001660fef812599aaba4289db63ddb6afc5c0eafdd40fdd81f0537a5230488fd0761b166675ae315fc604caa25cb1efe6a7becb4e5ad5d723d10d8fbfa72276029ca98297bbe0185f5928400b0860431be0c84ab1dec4a9b9bb8ee766acec929bc324ce622e0d2ffe82', '{}', '2026-12-26 12:30:56.699706+00');
INSERT INTO public.datasets VALUES ('0eec7168-4323-4f76-ae15-d43e1008ea63', '17d5648c-929b-4818-b227-5d3cd2a04398', 'second-variants', 'vcf', '{sample}', '{115}', '\x0001bf68384fd496ae9cca3c2ea993f085080bc4fb048d4dc4d395e967d7c23bff096c7be3edb65c48cdbf710459ca05d7853429072af48e7f7037a15411a468d3861d6b370dcfd6689cbe942c9e02324699d253c46285f6dcacda97c004b82bc06047729404d10dad90', '{}', '2026-12-26 12:30:56.755638+00');
INSERT INTO public.disclosures VALUES ('4d0c9088-0037-443c-a0d1-03245b63be0d', '3f1c015c-f780-4ca7-84b2-a84067fa5c47', 'Test lab', '84d8cc63a66ca7e0922bceba423ac4e0f29a9a144cbc4e4be5a99bbc40b06854', 9, '2026-12-26 12:30:53.611531+00');
INSERT INTO public.disclosures VALUES ('2c3c95c6-2ea5-46fd-943d-e42df50652bc', 'bcde2c12-09f8-4f4e-a483-9939fa955819', 'Test lab', '84d8cc63a66ca7e0922bceba423ac4e0f29a9a144cbc4e4be5a99bbc40b06854', 9, '2026-12-26 12:30:53.804441+00');
INSERT INTO public.disclosures VALUES ('1f5d559f-a833-4fdf-a985-7044635257bb', '3f1c015c-f780-4ca7-84b2-a84067fa5c47', 'Test lab', '84d8cc63a66ca7e0922bceba423ac4e0f29a9a144cbc4e4be5a99bbc40b06854', 9, '2026-12-26 12:30:57.131288+00');
INSERT INTO public.disclosures VALUES ('2eac7944-3d86-4895-9702-287a67826380', 'bcde2c12-09f8-4f4e-a483-9939fa955819', 'Test lab', '84d8cc63a66ca7e0922bceba423ac4e0f29a9a144cbc4e4be5a99bbc40b06854', 9, '2026-12-26 12:30:57.299098+00');
INSERT INTO public.disclosures VALUES ('fc33797d-26f8-48ae-b2aa-79c01ebb6d19', '0eec7168-4323-4f76-ae15-d43e1008ea63', 'Test lab', '84d8cc63a66ca7e0922bceba423ac4e0f29a9a144cbc4e4be5a99bbc40b06854', 9, '2026-12-26 12:30:58.796486+00');
INSERT INTO public.disclosures VALUES ('14857503-f1fc-478d-94d5-e39a696051a0', 'da5e47e8-5275-4101-adfe-23e2e8aba410', 'Test lab', '84d8cc63a66ca7e0922bceba423ac4e0f29a9a144cbc4e4be5a99bbc40b06854', 9, '2026-12-26 12:30:58.950389+00');
INSERT INTO public.flyway_schema_history VALUES (1, '1', 'access', 'SQL', 'V1__access.sql', 533647586, 'postgres', '2026-12-26 12:30:44.392312', 103, true);
INSERT INTO public.flyway_schema_history VALUES (2, '2', 'datasets', 'SQL', 'V2__datasets.sql', 1216282207, 'postgres', '2026-12-26 12:30:44.529986', 30, true);
INSERT INTO public.flyway_schema_history VALUES (3, '3', 'comparisons', 'SQL', 'V3__comparisons.sql', 494301421, 'postgres', '2026-12-26 12:30:44.582213', 57, true);
INSERT INTO public.flyway_schema_history VALUES (4, '4', 'records', 'SQL', 'V4__records.sql', -468807928, 'postgres', '2026-12-26 12:30:44.658985', 52, true);
INSERT INTO public.flyway_schema_history VALUES (5, '5', 'guests', 'SQL', 'V5__guests.sql', -1348669329, 'postgres', '2026-12-26 12:30:44.731011', 28, true);
INSERT INTO public.partners VALUES ('84d8cc63a66ca7e0922bceba423ac4e0f29a9a144cbc4e4be5a99bbc40b06854', 'Test lab', '2026-12-26 12:30:53.804441+00', '2026-12-26 12:30:58.969475+00', false, NULL);
INSERT INTO public.scheduled_tasks VALUES ('lane', 'fc33797d-26f8-48ae-b2aa-79c01ebb6d19/0', NULL, '2026-12-26 12:30:58.977955+00', false, NULL, NULL, NULL, NULL, NULL, 1, NULL);
INSERT INTO public.scheduled_tasks VALUES ('lane', '1f5d559f-a833-4fdf-a985-7044635257bb/0', NULL, '2026-12-26 12:31:25.668904+00', false, NULL, '2026-12-26 12:31:25.0309+00', NULL, 0, NULL, 3, NULL);
INSERT INTO public.units VALUES ('2eac7944-3d86-4895-9702-287a67826380', 0, '4b32b94b-be3a-4d33-96fc-fa2337cdc40d', 1, '\x0001a0b7b9757570727f3d9c7ce2e39960513829e67619bf38381119d69e2191e882b96a1d80c37b74471e575695480ae991fbcbc818ee7ab9790ccaf6b48966793624498fc95941c5f98a7c4f3e671e4d3b73ea0891e19b2be7825c4ff61f', '2026-12-26 12:30:58.221318+00', false, 2594927, 2594947);
INSERT INTO public.units VALUES ('1f5d559f-a833-4fdf-a985-7044635257bb', 0, 'c57d19b9-ddd6-43a8-9fc1-724cb650ee71', 1, '\x0001442c658895173c77c24d2b3c8a47f18c17f0da6a88defaa326d9b8620e99563ec4b61d2ce77b26cf9f3cf1b06b4dc77924e227c0ee2025014eda7ee285062af79fad927156e32b7299c35d298d6c78c2e92fa2cba0c0f5af6ee66ae443', '2026-12-26 12:30:58.226698+00', false, 972735, 2594947);
INSERT INTO public.units VALUES ('14857503-f1fc-478d-94d5-e39a696051a0', 0, NULL, 0, NULL, NULL, false, 0, 12845954);
INSERT INTO public.units VALUES ('fc33797d-26f8-48ae-b2aa-79c01ebb6d19', 0, NULL, 0, NULL, NULL, false, 0, 12845954);
SELECT pg_catalog.setval('public.audit_log_id_seq', 16, true);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_name_key UNIQUE (name);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_oidc_issuer_oidc_subject_key UNIQUE (oidc_issuer, oidc_subject);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.answered_sign_ins
    ADD CONSTRAINT answered_sign_ins_pkey PRIMARY KEY (state);
ALTER TABLE ONLY public.api_tokens
    ADD CONSTRAINT api_tokens_hash_key UNIQUE (hash);
ALTER TABLE ONLY public.api_tokens
    ADD CONSTRAINT api_tokens_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.audit_log
    ADD CONSTRAINT audit_log_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.comparisons
    ADD CONSTRAINT comparisons_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.data_keys
    ADD CONSTRAINT data_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.dataset_blocks
    ADD CONSTRAINT dataset_blocks_pkey PRIMARY KEY (dataset_id, number);
ALTER TABLE ONLY public.datasets
    ADD CONSTRAINT datasets_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.disclosure_limits
    ADD CONSTRAINT disclosure_limits_pkey PRIMARY KEY (dataset_id);
ALTER TABLE ONLY public.disclosures
    ADD CONSTRAINT disclosures_pkey PRIMARY KEY (comparison_id);
ALTER TABLE ONLY public.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);
ALTER TABLE ONLY public.guest_parts
    ADD CONSTRAINT guest_parts_key_hash_key UNIQUE (key_hash);
ALTER TABLE ONLY public.guest_parts
    ADD CONSTRAINT guest_parts_pkey PRIMARY KEY (comparison_id);
ALTER TABLE ONLY public.guest_parts
    ADD CONSTRAINT guest_parts_ticket_hash_key UNIQUE (ticket_hash);
ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_claim_key UNIQUE (claim);
ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (owner_id, key);
ALTER TABLE ONLY public.partners
    ADD CONSTRAINT partners_pkey PRIMARY KEY (fingerprint, name);
ALTER TABLE ONLY public.policy
    ADD CONSTRAINT policy_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.scheduled_tasks
    ADD CONSTRAINT scheduled_tasks_pkey PRIMARY KEY (task_name, task_instance);
ALTER TABLE ONLY public.sign_in_codes
    ADD CONSTRAINT sign_in_codes_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.spring_session_attributes
    ADD CONSTRAINT spring_session_attributes_pkey PRIMARY KEY (session_primary_id, attribute_name);
ALTER TABLE ONLY public.spring_session
    ADD CONSTRAINT spring_session_pkey PRIMARY KEY (primary_id);
ALTER TABLE ONLY public.spring_session
    ADD CONSTRAINT spring_session_session_id_key UNIQUE (session_id);
ALTER TABLE ONLY public.units
    ADD CONSTRAINT units_pkey PRIMARY KEY (comparison_id, number);
CREATE UNIQUE INDEX accounts_lower_idx ON public.accounts USING btree (lower((name COLLATE "C")));
CREATE INDEX api_tokens_owner_id_idx ON public.api_tokens USING btree (owner_id);
CREATE INDEX comparisons_dataset_id_idx ON public.comparisons USING btree (dataset_id);
CREATE INDEX comparisons_expires_at_idx ON public.comparisons USING btree (expires_at) WHERE (state = 'invited'::text);
CREATE INDEX comparisons_id_idx ON public.comparisons USING btree (id) WHERE (state = 'running'::text);
CREATE INDEX comparisons_owner_id_created_at_idx ON public.comparisons USING btree (owner_id, created_at DESC);
CREATE INDEX datasets_owner_id_created_at_idx ON public.datasets USING btree (owner_id, created_at DESC);
CREATE INDEX disclosures_dataset_id_idx ON public.disclosures USING btree (dataset_id);
CREATE INDEX flyway_schema_history_s_idx ON public.flyway_schema_history USING btree (success);
CREATE INDEX idempotency_keys_expires_at_idx ON public.idempotency_keys USING btree (expires_at);
CREATE INDEX partners_lower_idx ON public.partners USING btree (lower(name));
CREATE INDEX scheduled_tasks_execution_time_idx ON public.scheduled_tasks USING btree (execution_time);
CREATE INDEX spring_session_expiry_time_idx ON public.spring_session USING btree (expiry_time);
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.audit_log FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER audit AFTER INSERT OR DELETE ON public.comparisons FOR EACH ROW EXECUTE FUNCTION public.audit_comparison();
CREATE TRIGGER audit AFTER INSERT OR DELETE ON public.datasets FOR EACH ROW EXECUTE FUNCTION public.audit_dataset();
CREATE TRIGGER audit_state AFTER UPDATE OF state ON public.comparisons FOR EACH ROW WHEN ((old.state <> new.state)) EXECUTE FUNCTION public.audit_comparison();
CREATE TRIGGER drop_shares AFTER UPDATE OF state ON public.comparisons FOR EACH ROW WHEN ((new.state <> ALL (ARRAY['invited'::text, 'running'::text]))) EXECUTE FUNCTION public.drop_shares();
ALTER TABLE ONLY public.api_tokens
    ADD CONSTRAINT api_tokens_owner_id_fkey FOREIGN KEY (owner_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.comparisons
    ADD CONSTRAINT comparisons_dataset_id_fkey FOREIGN KEY (dataset_id) REFERENCES public.datasets(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.comparisons
    ADD CONSTRAINT comparisons_owner_id_fkey FOREIGN KEY (owner_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.dataset_blocks
    ADD CONSTRAINT dataset_blocks_dataset_id_fkey FOREIGN KEY (dataset_id) REFERENCES public.datasets(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.datasets
    ADD CONSTRAINT datasets_owner_id_fkey FOREIGN KEY (owner_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.disclosure_limits
    ADD CONSTRAINT disclosure_limits_dataset_id_fkey FOREIGN KEY (dataset_id) REFERENCES public.datasets(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.disclosures
    ADD CONSTRAINT disclosures_dataset_id_fkey FOREIGN KEY (dataset_id) REFERENCES public.datasets(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.guest_parts
    ADD CONSTRAINT guest_parts_comparison_id_fkey FOREIGN KEY (comparison_id) REFERENCES public.comparisons(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_owner_id_fkey FOREIGN KEY (owner_id) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sign_in_codes
    ADD CONSTRAINT sign_in_codes_issuer_id_fkey FOREIGN KEY (issuer_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.sign_in_codes
    ADD CONSTRAINT sign_in_codes_owner_id_fkey FOREIGN KEY (owner_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.spring_session_attributes
    ADD CONSTRAINT spring_session_attributes_session_primary_id_fkey FOREIGN KEY (session_primary_id) REFERENCES public.spring_session(primary_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.units
    ADD CONSTRAINT units_comparison_id_fkey FOREIGN KEY (comparison_id) REFERENCES public.comparisons(id) ON DELETE CASCADE;
