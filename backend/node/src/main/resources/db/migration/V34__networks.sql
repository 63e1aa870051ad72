-- A network that this node coordinates or has joined, with the latest roster that it has seen.
create table lab_networks (
    id                      uuid primary key,
    owner_id                uuid not null references accounts,
    nonce                   uuid not null,
    name                    text not null,
    terms                   text not null,
    coordinator_name        text not null,
    coordinator_fingerprint text not null,
    coordinator_url         text not null,
    version                 bigint not null,
    signed_roster           text not null,
    created_at              timestamptz not null default clock_timestamp()
);
create index on lab_networks (owner_id);

-- The roster again, so that the work for one member reads one row.
create table network_members (
    network_id          uuid not null references lab_networks,
    fingerprint         text not null,
    place               integer not null,
    name                text not null,
    url                 text not null,
    since               bigint not null,
    earlier_fingerprint text,
    is_consented        boolean not null default false,
    has_left            boolean not null default false,
    last_reached_at     timestamptz,
    refusal_code        text,
    refusal_detail      text,
    first_records       integer, -- how many it said it had when the two first met
    primary key (network_id, fingerprint)
);

-- On the coordinator: the roster that dropped a key is the last one that the key is shown.
create table removed_members (
    network_id    uuid not null references lab_networks,
    fingerprint   text not null,
    url           text not null,
    version       bigint not null,
    signed_roster text not null,
    primary key (network_id, fingerprint)
);

create table memberships (
    network_id       uuid primary key references lab_networks,
    since            bigint not null, -- that of this lab's entry when it joined
    dataset_id       uuid references datasets on delete set null,
    terms            text not null,
    name_sharing     text not null,
    acknowledged     text[] not null,
    records_per_week integer not null,
    pause_at_links   integer not null,
    expires_at       timestamptz not null,
    state            text not null check (state in ('active', 'paused', 'left', 'removed')),
    sync_every_hours integer not null,
    next_sync_at     timestamptz,
    last_query_id    uuid,
    findings         jsonb not null,
    first_records    integer not null -- so many of each member's count against no week
);
create index on memberships (dataset_id);

-- The queries that this node has made because the holder of a pair's agreement asked for them.
create table asked_queries (
    agreement_id uuid not null,
    nonce        uuid not null,
    query_id     uuid not null unique,
    asked_at     timestamptz not null,
    primary key (agreement_id, nonce)
);
