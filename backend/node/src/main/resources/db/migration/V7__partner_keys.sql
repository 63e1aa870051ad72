-- It is null for a key that release 1 confirmed.
alter table partners add column confirmed_at timestamptz;

-- Keys that this node refuses to compare with, under any name. It need not have met them.
create table distrusted_keys (
    fingerprint text primary key,
    at          timestamptz not null default now()
);

-- Whose invitations an account has previewed. That lets it confirm or distrust the key, and makes no key known.
create table previewed_keys (
    fingerprint text not null,
    account_id  uuid not null references accounts,
    name        text not null,
    primary key (fingerprint, account_id, name)
);
