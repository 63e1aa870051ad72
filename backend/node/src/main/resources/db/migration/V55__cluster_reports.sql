-- This lab's own row holds its choice, and any other row what that member said last.
alter table network_members
    add column reports_clusters boolean not null default false,
    add column reported_at      timestamptz;

-- On the coordinator: each member's latest report. It goes with the member's place on the roster.
create table member_reports (
    network_id      uuid not null,
    fingerprint     text not null,
    digest          text not null,
    lacks_own_links boolean not null,
    sealed_report   bytea not null,
    sealed_names    bytea, -- the answer that is ready for it
    primary key (network_id, fingerprint),
    foreign key (network_id, fingerprint) references network_members on delete cascade
);

-- On a member: the coordinator's names for the clusters of its records.
create table network_names (
    network_id   uuid primary key references lab_networks,
    sealed_names bytea not null
);

-- On a member: what has ever gone to the coordinator of each record. It holds no record's name or value.
create table reported_records (
    network_id     uuid not null references lab_networks,
    dataset_id     uuid not null references datasets on delete cascade,
    sealed_entries bytea not null,
    primary key (dataset_id, network_id)
);

-- The key of the one task that still has to run, among those that were queued for the same work.
create table latest_tasks (
    task       text not null,
    network_id uuid not null,
    task_key   text not null,
    primary key (task, network_id)
);
