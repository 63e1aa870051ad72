-- A use that only one side holds gets the state 'dropped'.
alter table agreement_uses
    add column shared_id      uuid, -- the holder's id for the comparison
    add column skipped        bytea not null default '', -- a bit for each place from holder_from that had been withdrawn
    add column unpaid_from    integer, -- on the querier, once dropped: the places from here on wait for the weekly limit
    add column own_digest     text, -- of this lab's legend
    add column own_edition    uuid, -- of the dataset, when that was made
    add column partner_digest text,
    add column sealed_legend  bytea, -- the partner's
    drop column has_links_read;
update agreement_uses set shared_id = (facts ->> 'comparisonId')::uuid from comparisons where id = comparison_id;
alter table agreement_uses alter shared_id set not null;

-- The links are read from the results again when they are first asked for.
drop table agreement_links;
create table agreement_links (
    comparison_id uuid primary key references agreement_uses on delete cascade,
    sealed_page   bytea not null
);

-- A row outlives its dataset, as the links do.
create table dataset_edits (
    dataset_id uuid primary key,
    edition    uuid not null, -- new with each withdrawal or new name
    withdrawn  bytea not null -- a bit for each record
);

-- A comparison for which the querier has charged itself, and which it has not stored yet.
create table query_attempts (
    id           uuid primary key,
    shared_id    uuid not null,
    agreement_id uuid not null references agreements,
    query_id     uuid,
    is_abandoned boolean not null default false, -- the charge is taken back, and the holder has yet to be told
    created_at   timestamptz not null default now()
);

alter table agreement_arrivals add column is_repeat boolean not null default false;

alter table verdicts add column sealed_error bytea, add column is_blind boolean not null default false;
alter table collections add column sealed_findings bytea;
alter table agreements add column sealed_label bytea, add column sealed_findings bytea;
alter table queries add column sealed_label bytea;
alter table query_parts
    add column sealed_error    bytea,
    add column sealed_findings bytea,
    add column repeated_pairs  bigint not null default 0;
