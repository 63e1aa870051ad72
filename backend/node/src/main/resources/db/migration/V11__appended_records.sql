-- A dataset is the records of its uploads, one after another. An upload is stored as it arrives, and joins its dataset at the end.
create table dataset_uploads (
    id           uuid primary key,
    dataset_id   uuid references datasets on delete cascade, -- null until the whole file has been read
    first_record integer,
    began_at     timestamptz not null default now(),
    unique (dataset_id, first_record)
);

-- A block opens only under the id that it was sealed with, so a stored dataset's one upload takes the dataset's id.
insert into dataset_uploads select id, id, 0, created_at from datasets;
alter table dataset_blocks drop constraint dataset_blocks_dataset_id_fkey;
alter table dataset_blocks rename column dataset_id to upload_id;
alter table dataset_blocks add foreign key (upload_id) references dataset_uploads on delete cascade;

-- An entry about all records is not about those that were appended later.
alter table disclosures add column record_count integer;
update disclosures d set record_count = (select cardinality(record_lengths) from datasets where id = d.dataset_id)
where selected is null;

create or replace view disclosed_records as
    select d.comparison_id, r.hash, coalesce(d.bits_per_record, d.bits) as bits
    from disclosures d join dataset_records r using (dataset_id)
    where d.selected is null and (d.record_count is null or r.number < d.record_count)
    union all
    select d.comparison_id, r.hash, d.bits_per_record
    from disclosures d cross join unnest(d.selected) as s (number) join dataset_records r using (dataset_id, number);

create function audit_appended_records() returns trigger language plpgsql as $$
begin
    insert into audit_log (account, action, subject)
    select name, 'dataset.appended', new.id from accounts where id = new.owner_id;
    return null;
end $$;
create trigger audit_append after update of record_lengths on datasets for each row execute function audit_appended_records();
