-- What each side has last heard of the other.
alter table agreements
    add column network_id      uuid,
    add column last_contact_at timestamptz,
    add column sealed_refusal  bytea, -- why the latest query was turned away, until one is taken
    add column pairs_left      bigint not null default 0, -- as the querier counted them
    add column pairs_left_at   timestamptz not null default now(),
    add column pairs_to_repeat bigint not null default 0; -- until a query has said so
create index on agreements (network_id) where network_id is not null;

alter table queries add column network_id uuid;

-- A network's query has a part for each member, and so also for one with whom there is no agreement yet.
alter table query_parts
    add column id                 uuid,
    add column member_name        text,
    add column member_fingerprint text,
    drop constraint query_parts_pkey,
    alter agreement_id drop not null;
update query_parts set id = agreement_id;
alter table query_parts add primary key (query_id, id);
create index on query_parts (agreement_id);

alter table agreement_uses add column bytes bigint not null default 0;
update agreement_uses set bytes = comparisons.bytes from comparisons where id = comparison_id;
