-- It owns the comparisons that this node runs for guests. Nobody can sign in to it, and it is in no list.
insert into accounts (id, name, disabled) values ('00000000-0000-0000-0000-000000000000', '(guests)', true);

-- What a comparison with guests has besides. An envelope is encrypted to one node's key, as the guest sent it.
create table guest_parts (
    comparison_id      uuid primary key references comparisons on delete cascade,
    ticket_hash        bytea not null unique, -- so a link serves one run, even if its envelopes are sent again
    sealed_link        bytea, -- on the node of a lab that invited a guest
    proposer_envelope  text,
    responder_envelope text,
    onward_envelope    text, -- the proposing guest's, for the other node
    ended_at           timestamptz,

    -- Of the guest that this node stands in for.
    key_hash           bytea unique,
    address            text,
    briefing           text
);

-- A trigger, so that no way of ending leaves a share behind.
create function drop_shares() returns trigger language plpgsql as $$
begin
    update guest_parts
    set (sealed_link, proposer_envelope, responder_envelope, onward_envelope, ended_at) = (null, null, null, null, now())
    where comparison_id = new.id;
    return null;
end $$;
create trigger drop_shares after update of state on comparisons
    for each row when (new.state not in ('invited', 'running')) execute function drop_shares();
