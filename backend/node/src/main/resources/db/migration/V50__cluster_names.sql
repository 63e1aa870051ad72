-- The names, remarks, members and history of one scope's clusters at one threshold.
create table cluster_names (
    owner_id        uuid not null references accounts,
    kind            text not null,
    scope_id        uuid not null,
    threshold_key   text not null,
    threshold       numeric, -- null if the terms give a share of the sites
    datasets        uuid[] not null, -- whose changes concern it
    revision        uuid not null,
    sealed_clusters bytea not null,
    primary key (scope_id, kind, threshold_key)
);
