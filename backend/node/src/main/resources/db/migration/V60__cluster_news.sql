-- What a post of clusters.changed will say, until it is taken or given up.
create table cluster_news (
    id          uuid primary key,
    webhook_id  uuid not null references webhooks on delete cascade,
    sealed_data bytea not null
);
create index on cluster_news (webhook_id);
