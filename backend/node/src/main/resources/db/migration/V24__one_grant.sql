-- An agreement becomes a grant for many uses, and its queries no longer have grants of their own.
alter table grants
    add column uses             text not null default 'one' check (uses in ('one', 'many')),
    add column limit_bits       bigint not null default 9223372036854775807,
    add column records_per_week integer not null default 1000,
    add column pause_at_links   integer not null default 100,
    add column acknowledged     text[] not null default '{}', -- the codes of blocking findings
    add column is_paused        boolean not null default false,
    add column revoked_by       text check (revoked_by in ('proposer', 'responder'));
create index on grants (owner_id) where uses = 'many';

-- A sealed value opens only under its row's id, so each grant takes its agreement's.
insert into grants (id, owner_id, role, terms, proposer_lengths, dataset_id, invited_fingerprint, expires_at, sealed_invitation,
                    uses, limit_bits, records_per_week, pause_at_links, acknowledged, is_paused, revoked_by)
select id, owner_id, role, terms, '{}', dataset_id, partner_fingerprint, expires_at, sealed_invitation,
       'many', case role when 'proposer' then limit_bits else 9223372036854775807 end,
       records_per_week, pause_at_links, acknowledged, is_paused, revoked_by
from agreements;

update comparisons set grant_id = agreement_id, accepted_invitation = null where agreement_id is not null;
delete from grants where id in (select id from comparisons where agreement_id is not null);

-- The one comparison of an invitation has its grant's id.
alter table comparisons drop column agreement_id;
alter table comparisons add column agreement_id uuid generated always as (nullif(grant_id, id)) stored;

-- An entry in the ledger also counts against its grant's limit, by what it reveals about the proposer's records.
alter table disclosures add column grant_id uuid, add column grant_bits bigint not null default 0;
update disclosures d set grant_id = u.agreement_id, grant_bits = u.bits from agreement_uses u where u.comparison_id = d.comparison_id;
create index on disclosures (grant_id);

-- What a grant has spent beyond its entries: on the querier, by the holder's count, and on the holder, in comparisons deleted before now.
create table unlisted_bits (
    grant_id uuid primary key references grants,
    bits     bigint not null
);
insert into unlisted_bits
select id, spent_bits - (select coalesce(sum(grant_bits), 0) from disclosures where grant_id = agreements.id) from agreements;

alter table agreement_uses drop column bits;

alter table agreements
    add foreign key (id) references grants,
    add column partner_limit_bits bigint, -- on the querier: the holder's limit
    add column warned_limit_bits  bigint; -- on the holder: the limit that its owner has been told is near
update agreements set partner_limit_bits = limit_bits where role = 'responder';
update agreements set warned_limit_bits = limit_bits
where role = 'proposer' and last_bits > 0 and (spent_bits >= 0.8 * limit_bits or last_bits > limit_bits - spent_bits);

alter table agreements
    drop column owner_id, drop column role, drop column terms, drop column partner_fingerprint, drop column sealed_invitation,
    drop column is_paused, drop column revoked_by, drop column limit_bits, drop column spent_bits, drop column expires_at,
    drop column acknowledged, drop column records_per_week, drop column pause_at_links;
