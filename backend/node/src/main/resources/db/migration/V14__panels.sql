-- A panel is public once it is in some terms. Until then its name and its being here are its owner's business.
create table panels (
    owner_id   uuid not null references accounts,
    id         text not null, -- the hash of the kind and the content
    kind       text not null,
    name       text not null,
    size       integer not null,
    content    bytea not null,
    created_at timestamptz not null default now(),
    primary key (owner_id, id)
);

-- Every sample's call at every row of one VCF file.
create table dataset_calls (
    upload_id           uuid not null references dataset_uploads on delete cascade,
    first_in_upload     integer not null, -- the place of the file's first sample among the upload's records
    samples             integer not null,
    absent_is_reference boolean not null,
    sealed_calls        bytea not null,
    primary key (upload_id, first_in_upload)
);

-- Records as they lie on a panel. How long it takes to lay one depends on its content, so a run must only read them.
create table laid_records (
    dataset_id     uuid not null references datasets on delete cascade,
    layout         text not null, -- the ids of the panel and the mask
    part           text not null, -- the record's index, and the region
    sealed_counts  bytea not null,
    sealed_symbols bytea not null,
    laid_at        timestamptz not null default now(),
    primary key (dataset_id, layout, part)
);
