-- Names instead of keys, so that entries outlive what they are about.
create table audit_log (
    id      bigint generated always as identity primary key,
    at      timestamptz not null default now(),
    account text,
    action  text not null,
    subject text,
    detail  text
);

create function refuse_change() returns trigger language plpgsql as $$
begin
    raise exception '% is append-only', tg_table_name;
end $$;
create trigger append_only before update or delete or truncate on audit_log
    for each statement execute function refuse_change();

-- Triggers write these entries, so that none can be missed and each commits with its change.
create function audit_dataset() returns trigger language plpgsql as $$
declare
    dataset datasets := coalesce(new, old);
begin
    insert into audit_log (account, action, subject)
    select name, case tg_op when 'INSERT' then 'dataset.added' else 'dataset.deleted' end, dataset.id
    from accounts where id = dataset.owner_id;
    return null;
end $$;
create trigger audit after insert or delete on datasets for each row execute function audit_dataset();

create function audit_comparison() returns trigger language plpgsql as $$
declare
    comparison comparisons := coalesce(new, old);
begin
    insert into audit_log (account, action, subject, detail)
    select name,
           'comparison.' || case tg_op when 'DELETE' then 'deleted' else comparison.state end,
           comparison.id,
           concat_ws('; ',
               'as ' || comparison.role,
               'dataset ' || comparison.dataset_id,
               'partner ' || comparison.partner_fingerprint,
               comparison.error_code,
               case tg_op when 'INSERT' then 'terms ' || comparison.terms end)
    from accounts where id = comparison.owner_id;
    return null;
end $$;
create trigger audit after insert or delete on comparisons for each row execute function audit_comparison();
create trigger audit_state after update of state on comparisons
    for each row when (old.state <> new.state) execute function audit_comparison();

-- A key under each name that it has used.
create table partners (
    fingerprint   text not null,
    name          text not null,
    first_seen_at timestamptz not null default now(),
    last_seen_at  timestamptz not null default now(),
    confirmed     boolean not null default false,
    cheated_at    timestamptz,
    primary key (fingerprint, name)
);
create index on partners (lower(name));

-- One row for each comparison that began. It stays when the comparison is deleted.
create table disclosures (
    comparison_id       uuid primary key,
    dataset_id          uuid not null references datasets on delete cascade,
    partner_name        text not null,
    partner_fingerprint text not null,
    bits                bigint not null,
    at                  timestamptz not null default now()
);
create index on disclosures (dataset_id);

create table disclosure_limits (
    dataset_id uuid primary key references datasets on delete cascade,
    bits       bigint not null
);

-- What an administrator has set. Without its one row, the node's settings apply.
create table policy (
    only_row boolean primary key default true check (only_row),
    policy   jsonb not null
);
