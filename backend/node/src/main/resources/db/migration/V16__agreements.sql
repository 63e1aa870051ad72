-- A holder's standing consent to one partner's queries. The holder issues it, and the querier keeps a copy.
create table agreements (
    id                   uuid primary key,
    owner_id             uuid not null references accounts,
    role                 text not null check (role in ('proposer', 'responder')), -- the holder proposes
    terms                text not null, -- canonical JSON
    label                text,
    name_sharing         text not null,
    partner_fingerprint  text not null,
    partner_name         text, -- null until it has been joined
    sealed_invitation    bytea not null,
    joined_invitation    text unique, -- on the querier: the holder's key and its id for the agreement
    is_paused            boolean not null default false,
    is_paused_by_partner boolean not null default false,
    revoked_by           text check (revoked_by in ('proposer', 'responder')),
    limit_bits           bigint not null,
    spent_bits           bigint not null default 0,
    last_bits            bigint not null default 0, -- what the latest query counted
    records              integer not null default 0, -- how many the holder offers
    notices              text[] not null default '{}',
    created_at           timestamptz not null default now(),
    expires_at           timestamptz not null,

    -- On the holder: the dataset's first `checked_records` have been checked, and the arrays list those that fit the terms.
    dataset_id           uuid references datasets on delete set null,
    checked_records      integer not null default 0,
    record_numbers       integer[] not null default '{}',
    record_names         text[] not null default '{}',
    record_lengths       integer[] not null default '{}'
);
create index on agreements (owner_id);
create index on agreements (dataset_id);

-- A querier's wish to compare a dataset under some agreements. It has a part for each of them.
create table queries (
    id         uuid primary key,
    owner_id   uuid not null references accounts,
    dataset_id uuid not null,
    records    bytea not null, -- a bit for each of the dataset's records
    only_new   boolean not null,
    label      text,
    created_at timestamptz not null default now()
);
create index on queries (owner_id, created_at desc);

create table query_parts (
    query_id     uuid not null references queries,
    agreement_id uuid not null references agreements,
    is_waiting   boolean not null default true, -- whether it has comparisons left to begin
    error_code   text,
    error_detail text,
    notices      text[] not null default '{}',
    primary key (query_id, agreement_id)
);
create index on query_parts (agreement_id) where is_waiting;

-- Each comparison under an agreement: a range of the offered records against some of the querier's.
create table agreement_uses (
    comparison_id   uuid primary key references comparisons on delete cascade,
    agreement_id    uuid not null references agreements,
    query_id        uuid references queries,
    dataset_id      uuid not null, -- this lab's
    holder_from     integer not null,
    holder_to       integer not null,
    querier_records bytea not null, -- a bit for each record; the holder knows only how many there are
    pairs           bigint not null,
    bits            bigint not null,
    state           text not null default 'running',
    created_at      timestamptz not null default clock_timestamp(),
    ended_at        timestamptz,
    has_links_read  boolean not null default false,
    is_seen         boolean not null default false
);
create index on agreement_uses (agreement_id, dataset_id);
create index on agreement_uses (query_id);

-- The links in those comparisons' results, copied so that a view of many nights need not read every pair again.
create table agreement_links (
    comparison_id       uuid not null references agreement_uses on delete cascade,
    record              integer not null,
    partner_record      integer not null,
    record_name         text not null,
    partner_record_name text,
    value               numeric,
    sites               integer,
    primary key (comparison_id, record, partner_record)
);

alter table comparisons add column label text, add column agreement_id uuid;

create or replace function audit_comparison() returns trigger language plpgsql as $$
declare
    comparison comparisons := coalesce(new, old);
begin
    insert into audit_log (account, action, subject, detail)
    select name,
           'comparison.' || case tg_op when 'DELETE' then 'deleted' else comparison.state end,
           comparison.id,
           concat_ws('; ',
               'as ' || comparison.role,
               'agreement ' || comparison.agreement_id,
               'dataset ' || comparison.dataset_id,
               'partner ' || comparison.partner_fingerprint,
               comparison.error_code,
               case tg_op when 'INSERT' then 'terms ' || comparison.terms end)
    from accounts where id = comparison.owner_id;
    return null;
end $$;

-- Where a call last reached the node with this key.
create table partner_addresses (
    fingerprint text primary key,
    address     text not null
);

create table inbox (
    id                uuid primary key,
    fingerprint       text not null, -- the sender's
    invitation_id     uuid not null,
    is_agreement      boolean not null,
    sealed_invitation bytea not null,
    received_at       timestamptz not null default now(),
    expires_at        timestamptz not null,
    unique (fingerprint, invitation_id)
);

create table webhooks (
    id            uuid primary key,
    owner_id      uuid not null references accounts,
    sealed_url    bytea not null, -- the address of a chat service's hook is a secret too
    sealed_secret bytea not null,
    events        text[] not null,
    last_tried_at timestamptz,
    last_failure  text,
    created_at    timestamptz not null default now()
);
create index on webhooks (owner_id);

-- A second queue for db-scheduler, so that calls to slow partners and webhooks take no thread from runs.
create table background_tasks (like scheduled_tasks including all);
