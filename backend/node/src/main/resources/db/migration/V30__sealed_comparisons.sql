-- The next migration encrypts into these columns, and drops the clear ones.
alter table comparisons
    add column sealed_notes         bytea,     -- the label and the findings
    add column quoted_records       integer[], -- the numbers of the records that the findings name
    add column sealed_dataset_name  bytea,     -- these two only once the dataset, which has them until then, is deleted
    add column sealed_own_names     bytea,
    add column sealed_partner_names bytea,
    add column sealed_result        bytea,
    add column sealed_paged_pairs   bytea,     -- how many pairs the result has, if it is in result_pages
    add column sealed_masked_result bytea,
    add column sealed_signature     bytea,     -- its salt would confirm a guess of the result
    add column sealed_signatures    bytea;     -- both nodes', which make the receipt
create index on comparisons (dataset_id) where quoted_records is not null;

alter table result_pages add column sealed_page bytea;
-- Ciphertext does not compress.
alter table result_pages alter column sealed_page set storage external;

-- What a comparison gave the partner, entered when the comparison is deleted.
alter table disclosures add column given jsonb;
