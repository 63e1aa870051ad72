-- A withdrawn record keeps its row, with only its number, its id and its two dates.
alter table records
    add column id             uuid not null default gen_random_uuid(),
    add column added_at       timestamptz not null default now(),
    add column withdrawn_at   timestamptz,
    add column place          integer, -- among the samples of its upload's file, some of which may have been skipped
    add column digest         bytea,   -- keyed. For a record of an earlier release it is worked out when it is first needed.
    add column first_name_tag bytea,   -- a keyed hash of the name that a renamed record came with
    alter column length drop not null;

update records r set added_at = u.began_at, place = r.number - u.first_record
from (select dataset_id, began_at, first_record, lead(first_record) over (partition by dataset_id order by first_record) as next_record
      from dataset_uploads where dataset_id is not null) u
where u.dataset_id = r.dataset_id and r.number >= u.first_record and r.number < coalesce(u.next_record, 2147483647);

create index on records (dataset_id, number) where withdrawn_at is not null;
create index on records (dataset_id, added_at) where withdrawn_at is null;

-- The names of a dataset's records, a thousand to a row, so that a search opens few rows.
create table record_names (
    dataset_id   uuid not null references datasets on delete cascade,
    page         integer not null,
    sealed_names bytea not null,
    primary key (dataset_id, page)
);
alter table record_names alter column sealed_names set storage external;

alter table datasets
    add column withdrawn_count integer not null default 0, -- `record_count` counts these too
    add column retention_days  integer,
    add column sealed_texts    bytea; -- its name and its findings

truncate preparations;
alter table preparations drop column name, add column sealed_name bytea;
