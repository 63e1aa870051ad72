alter table records
    add column id           uuid not null default gen_random_uuid(),
    add column withdrawn_at timestamptz;
create index on records (dataset_id, number) where withdrawn_at is not null;
