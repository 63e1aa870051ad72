-- `lower` follows the database's locale, and the locale C knows only ASCII. Upper case is taken because it does not depend
-- on a letter's place in its word, as a lower-case Greek sigma does. A server without ICU keeps to its own locale.
do $$
begin
    execute format(
        'create function fold_case(text) returns text language sql immutable parallel safe as %L',
        format('select upper($1 collate %s)', coalesce(to_regcollation('"und-x-icu"')::text, '"default"')));
end
$$;

drop index partners_lower_idx;
create index on partners (fold_case(name));
