-- The links among a dataset's own records, under some terms. A sealed forest's size follows the number of records, and not of links.
create table own_links (
    id            uuid primary key,
    dataset_id    uuid not null references datasets on delete cascade,
    sealed_forest bytea not null,
    stored_at     timestamptz not null default now()
);
create index on own_links (dataset_id);
alter table own_links alter column sealed_forest set storage external;
