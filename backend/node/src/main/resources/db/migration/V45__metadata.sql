-- Values are stored by column, so what is shared can be read without opening anything that is not.
create table metadata_columns (
    id             uuid primary key,
    dataset_id     uuid not null references datasets on delete cascade,
    place          bigint generated always as identity,
    edition        uuid not null, -- new with each change of a value
    sealed_heading bytea not null
);
create index on metadata_columns (dataset_id);

create table metadata_pages (
    column_id     uuid not null references metadata_columns on delete cascade,
    page          integer not null,
    sealed_values bytea not null,
    primary key (column_id, page)
);

-- The columns that this lab shares under an agreement or in a network.
create table column_choices (
    id             uuid primary key, -- the agreement's or the network's
    network_id     uuid, -- of an agreement that follows its network's choice
    sealed_columns bytea
);

-- A row outlives its comparison, as the ledger's entries do. It holds titles, and no value.
create table sent_columns (
    comparison_id uuid primary key,
    sealed_sent   bytea
);
