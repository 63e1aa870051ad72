alter table comparisons
    add column resumable           boolean not null default false, -- whether it outlasts a partner's absence
    add column waiting_since       timestamptz, -- the partner's last sign of life, while it is away
    add column accepted_invitation text unique; -- on the responder: the proposer's key and its id for the comparison

-- The terms are canonical, and a cast to JSON would refuse a table that prices NUL.
update comparisons set resumable = true
where state = 'running' and terms like '%"security":"semi-honest"%' and terms not like '%"guests":%';

-- What a partner is still told after the proposer has deleted a comparison. It names no lab, account, terms or record.
create table deleted_grants (
    id           uuid primary key,
    secret_hash  bytea not null,
    partner_hash bytea, -- of the secret and the key that answered
    refusal      text not null, -- for whoever brings the invitation
    cause        text not null, -- for the partner that asks about the run
    keep_until   timestamptz not null
);

-- The guests whose entry a replica is working on.
create table guest_turns (
    key_hash bytea primary key,
    token    uuid not null,
    began_at timestamptz not null default now()
);
