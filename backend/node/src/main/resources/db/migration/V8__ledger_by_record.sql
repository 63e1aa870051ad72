-- The key of the records' hashes, sealed under a data key.
create table hash_key (
    only_row   boolean primary key default true check (only_row),
    sealed_key bytea not null
);

-- Equal records have equal hashes. Only the node can work them out, so it adds those of earlier datasets when it starts.
create table dataset_records (
    dataset_id uuid not null,
    number     integer not null,
    hash       bytea not null,
    primary key (dataset_id, number)
);
create index on dataset_records (hash);

-- An entry now outlives its dataset. Release 1's entries count in full for each of the dataset's records.
alter table disclosures
    drop constraint disclosures_dataset_id_fkey,
    add column owner_id        uuid references accounts,
    add column selected        integer[], -- the records' numbers, or null for all
    add column bits_per_record bigint;
update disclosures set owner_id = (select owner_id from datasets where id = dataset_id);

-- The hashes of a deleted dataset stay only if the ledger needs them.
create function drop_record_hashes() returns trigger language plpgsql as $$
begin
    delete from dataset_records
    where dataset_id = old.id and not exists (select from disclosures where dataset_id = old.id);
    return null;
end $$;
create trigger drop_record_hashes after delete on datasets for each row execute function drop_record_hashes();

-- Each entry with each record that it is about. It is a view, so that a comparison stores one row, however many records.
create view disclosed_records as
    select d.comparison_id, r.hash, coalesce(d.bits_per_record, d.bits) as bits
    from disclosures d join dataset_records r using (dataset_id)
    where d.selected is null
    union all
    select d.comparison_id, r.hash, d.bits_per_record
    from disclosures d cross join unnest(d.selected) as s (number) join dataset_records r using (dataset_id, number);

-- An account's limit on a record. The node moves the rows of disclosure_limits here once it has their datasets' hashes.
create table record_limits (
    hash     bytea not null,
    owner_id uuid not null references accounts,
    limit_id uuid not null, -- records that were limited together share it, and share the bits
    bits     bigint not null,
    primary key (hash, owner_id)
);
create index on record_limits (limit_id);

-- While it is null, the node's setting applies.
alter table policy add column default_limit jsonb;
