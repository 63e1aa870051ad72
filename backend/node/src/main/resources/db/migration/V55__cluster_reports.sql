-- This lab's own row holds its choice, and any other row what that member said last.
alter table network_members
    add column reports_clusters boolean not null default false,
    add column reported_at      timestamptz;
