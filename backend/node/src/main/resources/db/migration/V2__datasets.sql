create table data_keys (
    id         smallint primary key,
    sealed_key bytea not null -- under the storage key
);

create table datasets (
    id             uuid primary key,
    owner_id       uuid not null references accounts,
    name           text not null,
    format         text not null,
    record_names   text[] not null,
    record_lengths integer[] not null,
    sealed_profile bytea not null, -- what the library shows of the symbols
    notices        text[] not null,
    created_at     timestamptz not null default now()
);
create index on datasets (owner_id, created_at desc);

-- A dataset's records end to end, cut into blocks that are encrypted one by one.
create table dataset_blocks (
    dataset_id     uuid not null references datasets on delete cascade,
    number         integer not null,
    sealed_symbols bytea not null,
    primary key (dataset_id, number)
);
-- Ciphertext does not compress.
alter table dataset_blocks alter column sealed_symbols set storage external;
