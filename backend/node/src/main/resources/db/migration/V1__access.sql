create table accounts (
    id            uuid primary key default gen_random_uuid(),
    name          text not null unique,
    administrator boolean not null default false,
    disabled      boolean not null default false,
    password_hash text, -- Argon2id
    oidc_issuer   text,
    oidc_subject  text,
    generation    integer not null default 0, -- a session that began in an earlier one is void
    created_at    timestamptz not null default now(),
    unique (oidc_issuer, oidc_subject),
    check ((oidc_issuer is null) = (oidc_subject is null)),
    check (oidc_issuer is null or password_hash is null)
);
create unique index on accounts (lower(name collate "C"));
insert into accounts (name, administrator) values ('operator', true);

-- Tokens and sign-in codes are 256 random bits, kept as their SHA-256.
create table api_tokens (
    id           uuid primary key,
    owner_id     uuid not null references accounts,
    name         text not null,
    hash         bytea not null unique,
    created_at   timestamptz not null default now(),
    last_used_at timestamptz
);
create index on api_tokens (owner_id);

create table sign_in_codes (
    hash       bytea primary key,
    owner_id   uuid not null references accounts,
    expires_at timestamptz not null,
    issuer_id  uuid references accounts -- null for a link that the node printed
);

-- OIDC attempts that have been used, until their cookies expire.
create table answered_sign_ins (
    state      text primary key,
    expires_at timestamptz not null
);

-- Sessions, in the form that Spring Session needs. A cookie holds the id sealed, so these rows sign nobody in.
create table spring_session (
    primary_id            char(36) primary key,
    session_id            char(36) not null unique,
    creation_time         bigint not null,
    last_access_time      bigint not null,
    max_inactive_interval integer not null,
    expiry_time           bigint not null,
    principal_name        text
);
create index on spring_session (expiry_time);

create table spring_session_attributes (
    session_primary_id char(36) not null references spring_session on delete cascade,
    attribute_name     text not null,
    attribute_bytes    bytea not null,
    primary key (session_primary_id, attribute_name)
);

create table idempotency_keys (
    owner_id     uuid not null references accounts on delete cascade,
    key          text not null,
    claim        uuid not null unique, -- new for each attempt, so a late one cannot touch its successor's row
    sealed_reply bytea, -- null while the request is in flight
    expires_at   timestamptz not null, -- a short lease until the reply is there
    primary key (owner_id, key)
);
create index on idempotency_keys (expires_at);
