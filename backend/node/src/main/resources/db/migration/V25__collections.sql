-- A dataset under some terms. Each of its records is checked once, for all the grants that use it.
create table collections (
    id         uuid primary key,
    dataset_id uuid not null references datasets on delete cascade,
    role       text not null check (role in ('proposer', 'responder')), -- this node's
    findings   jsonb not null default '[]'
);
create index on collections (dataset_id);

-- A record that fits has a place, by which partners know it. One that does not has an error instead.
create table verdicts (
    collection_id uuid not null references collections on delete cascade,
    number        integer not null, -- in the dataset
    place         integer,
    name          text,
    length        integer,
    error_code    text,
    error_text    text,
    primary key (collection_id, number)
);
create unique index on verdicts (collection_id, place) where place is not null;

alter table grants add column collection_id uuid references collections on delete set null; -- on an agreement's holder
create index on grants (collection_id) where collection_id is not null;

-- Queriers have noted what they compared by these places, so each stored agreement keeps a collection of its own.
insert into collections (id, dataset_id, role) select id, dataset_id, 'proposer' from agreements where dataset_id is not null;
update grants set collection_id = id where id in (select id from collections);

insert into verdicts (collection_id, number, place, name, length)
select id, number, position - 1, name, length
from agreements, unnest(record_numbers, record_names, record_lengths) with ordinality offered (number, name, length, position)
where dataset_id is not null;

insert into verdicts (collection_id, number, error_code, error_text)
select id, generate_series(0, checked_records - 1), 'dataset-unfit', 'The record did not fit the terms.'
from agreements where dataset_id is not null
on conflict do nothing;

alter table agreements
    drop column dataset_id, drop column checked_records, drop column record_numbers, drop column record_names, drop column record_lengths;
