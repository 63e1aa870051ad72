-- How long a comparison has been under way, without the times at which a node was away. Its time left follows from this.
alter table comparisons add column busy_seconds double precision not null default 0;
