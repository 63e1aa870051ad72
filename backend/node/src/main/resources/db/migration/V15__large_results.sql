alter table comparisons
    add column paged_pairs        integer, -- how many pairs the result has, if it is in result_pages
    add column share_linked_names boolean not null default false;

-- The results of comparisons with more than 10,000 pairs of records. Each page but the last has 10,000, in order.
create table result_pages (
    comparison_id uuid not null references comparisons on delete cascade,
    number        integer not null,
    page          text not null, -- JSON, as in the column `result` of comparisons
    primary key (comparison_id, number)
);

-- The link as this node last measured it.
alter table partners add column megabits integer, add column round_trip_ms integer;

-- While it is null, the node's setting applies.
alter table policy add column silent_transfers boolean;
