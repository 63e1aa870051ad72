-- The plan that the responder chose and the proposer checked. Earlier releases stored none.
alter table comparisons add column plan_spec jsonb;

-- The network to each partner, as measured. Bytes flow mostly from proposer to responder, so each role has its own row.
create table partner_networks (
    fingerprint   text not null,
    role          text not null, -- this node's
    megabits      integer not null,
    round_trip_ms integer not null,
    probes        integer not null, -- how many were taken since `since`; the row holds the best of them
    since         timestamptz not null,
    primary key (fingerprint, role)
);

insert into partner_networks
select fingerprint, 'responder', max(megabits), coalesce(min(round_trip_ms), 30), 0, '-infinity'
from partners where megabits is not null group by fingerprint;

alter table partners drop column megabits, drop column round_trip_ms;

-- The names of the assumptions that the lab rules out. While it is null, the node's settings apply.
alter table policy add column excluded_assumptions text[];
update policy set excluded_assumptions = case silent_transfers when true then '{}'::text[] when false then '{lpn}' end;
alter table policy drop column silent_transfers;
