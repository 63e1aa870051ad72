alter table comparisons
    add column suite     integer not null default 1, -- it counts once both nodes have agreed
    add column signature jsonb; -- this node's own for the receipt, made once
