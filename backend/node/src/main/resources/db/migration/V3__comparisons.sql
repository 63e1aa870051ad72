create table comparisons (
    id                   uuid primary key,
    owner_id             uuid not null references accounts,
    role                 text not null check (role in ('proposer', 'responder')),
    state                text not null check (state in
                             ('invited', 'running', 'succeeded', 'failed', 'declined', 'cancelled', 'expired')),
    terms                text not null, -- canonical JSON; jsonb would reorder it
    sealed_invitation    bytea not null,
    invited_fingerprint  text, -- the only key that may answer, if the proposer named one
    plannings            integer not null default 0, -- how often peers have had this node plan it
    created_at           timestamptz not null default now(),
    expires_at           timestamptz not null,

    -- This lab's side. Names are copies, since a comparison outlives its dataset.
    dataset_id           uuid references datasets on delete set null,
    dataset_name         text,
    selection            jsonb,
    record_names         text[] not null,
    share_names          boolean not null,
    notices              text[] not null,

    partner_name         text,
    partner_fingerprint  text,
    partner_standing     jsonb,
    partner_record_names text[],
    proposer_lengths     integer[] not null,
    responder_lengths    integer[],
    facts                jsonb, -- what both nodes agreed on, and will sign
    plan                 jsonb,

    stage                text not null default 'queued',
    bytes                bigint not null default 0,
    total_bytes          bigint not null default 0,
    began_at             timestamptz, -- set before the first gate
    heard_at             timestamptz, -- the partner's last sign of life
    called_at            timestamptz, -- when a replica last set out to ask for one

    result               jsonb,
    stats                jsonb,
    receipt              jsonb,
    masked_result        text, -- for the guest that this node stands in for
    evidence             bytea, -- that the proposer cheated
    evidence_version     integer, -- of the protocol
    error_code           text,
    error_detail         text
);
create index on comparisons (owner_id, created_at desc);
create index on comparisons (dataset_id);
create index on comparisons (expires_at) where state = 'invited';
create index on comparisons (id) where state = 'running';

-- The work units of running comparisons. They go when the comparison ends, and their shares with them.
create table units (
    comparison_id uuid not null references comparisons on delete cascade,
    number        integer not null,
    claim         uuid, -- new for each attempt, so that an earlier one can no longer write
    attempts      integer not null default 0,
    sealed_state  bytea,
    written_at    timestamptz,
    done          boolean not null default false,
    bytes         bigint not null default 0,
    total_bytes   bigint not null,
    primary key (comparison_id, number)
);

-- The queue, in the form that db-scheduler needs.
create table scheduled_tasks (
    task_name            text not null,
    task_instance        text not null,
    task_data            bytea,
    execution_time       timestamptz not null,
    picked               boolean not null,
    picked_by            text,
    last_success         timestamptz,
    last_failure         timestamptz,
    consecutive_failures integer,
    last_heartbeat       timestamptz,
    version              bigint not null,
    priority             smallint,
    primary key (task_name, task_instance)
);
create index on scheduled_tasks (execution_time);
