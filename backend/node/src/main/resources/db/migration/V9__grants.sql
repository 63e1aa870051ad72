-- A replica of an earlier release needs the columns that go below, and would fail its running comparisons without them.
-- Each replica repeats this LISTEN every few seconds.
do $$
begin
    if exists (select from pg_stat_activity where datname = current_database() and query = 'listen comparison_events'
               and query_start > now() - interval '30 seconds') then
        raise exception 'A replica of an earlier release still uses this database. Stop all of them, then start this one.';
    end if;
end $$;

-- Who may compare what, under which terms, until when. The proposer issues a grant, and the responder keeps a copy.
create table grants (
    id                  uuid primary key,
    owner_id            uuid not null references accounts,
    role                text not null check (role in ('proposer', 'responder')), -- this node's
    terms               text not null, -- canonical JSON
    proposer_lengths    integer[] not null,
    dataset_id          uuid references datasets on delete set null, -- on the node that issued it
    selection           jsonb,
    invited_fingerprint text, -- the only key that may use it, if the proposer named one
    expires_at          timestamptz not null,
    sealed_invitation   bytea not null,
    sealed_link         bytea, -- on the node of a lab that invited a guest
    plannings           integer not null default 0 -- how often peers have had this node plan for it
);
create index on grants (dataset_id);

-- A sealed value opens only under its row's id, so each grant takes its comparison's.
insert into grants
select id, owner_id, role, terms, proposer_lengths,
       case role when 'proposer' then dataset_id end, case role when 'proposer' then selection end,
       invited_fingerprint, expires_at, sealed_invitation, sealed_link, plannings
from comparisons left join guest_parts on comparison_id = id;

alter table comparisons
    add column grant_id uuid references grants on delete cascade,
    drop column sealed_invitation, drop column invited_fingerprint, drop column expires_at, drop column plannings;
update comparisons set grant_id = id;
alter table comparisons alter column grant_id set not null;
create index on comparisons (grant_id);
create index on comparisons (grant_id) where state = 'invited';

alter table guest_parts drop column sealed_link, add column created_at timestamptz not null default now();
update guest_parts set created_at = (select created_at from comparisons where id = comparison_id);

create or replace function drop_shares() returns trigger language plpgsql as $$
begin
    update guest_parts set (proposer_envelope, responder_envelope, onward_envelope, ended_at) = (null, null, null, now())
    where comparison_id = new.id;
    update grants set sealed_link = null where id = new.grant_id and sealed_link is not null;
    return null;
end $$;
