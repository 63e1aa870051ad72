package org.blindstrand.node.disclosures;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.blindstrand.node.policy.Policy;
import org.blindstrand.node.storage.Revision;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Disclosure limits. Each account has at most one on a record, and can change only its own. */
@Component
record RecordLimits(JdbcClient db, Policy policy) {
    /** The limits on a dataset's records, by who set them. The revision covers only the dataset's owner's. */
    record InForce(
            @Nullable Long own,
            @Nullable Long otherAccounts,
            @Nullable Long byDefault,
            String revision) {
        @Nullable
        Long lowest() {
            return Stream.of(own, otherAccounts, byDefault)
                    .filter(Objects::nonNull)
                    .min(Comparator.naturalOrder())
                    .orElse(null);
        }
    }

    InForce on(UUID owner, UUID dataset) {
        // The lowest comes first, and a null comes last if some record has no limit. Most nodes have none at all.
        List<@Nullable Long> own = !db.sql("select exists (select from record_limits)")
                        .query(Boolean.class)
                        .single()
                ? Collections.singletonList(null)
                : db.sql("""
                        select distinct bits
                        from dataset_records r left join record_limits l on l.hash = r.hash and owner_id = ?
                        where dataset_id = ? order by bits nulls last""").params(owner, dataset).query(Long.class).list();
        Long otherAccounts =
                db.sql("""
                        select bits from dataset_records join record_limits using (hash)
                        where owner_id <> ? and dataset_id = ? order by bits limit 1""").params(owner, dataset).query(Long.class).optional().orElse(null);
        Long byDefault = own.getLast() == null ? policy.defaultLimitBits() : null;
        return new InForce(own.getFirst(), otherAccounts, byDefault, Revision.of(own));
    }

    /** Takes the place of the owner's limits on these records, whichever dataset they were set on. */
    void replace(UUID owner, UUID dataset, @Nullable Long bits) {
        db.sql(
                        "delete from record_limits where owner_id = ? and hash in (select hash from dataset_records where dataset_id = ?)")
                .params(owner, dataset)
                .update();
        if (bits != null) {
            lowerTo(owner, dataset, bits);
        }
    }

    /** Appended records come under the owner's lowest limit on the earlier ones, and share its bits. */
    void extend(UUID owner, UUID dataset, int firstRecord) {
        db.sql("""
                insert into record_limits (hash, owner_id, limit_id, bits)
                select distinct r.hash, lowest.owner_id, lowest.limit_id, lowest.bits
                from dataset_records r,
                     (select owner_id, limit_id, bits from dataset_records join record_limits using (hash)
                      where owner_id = :owner and dataset_id = :dataset and number < :first order by bits limit 1) lowest
                where r.dataset_id = :dataset and r.number >= :first
                on conflict (hash, owner_id) do update set limit_id = excluded.limit_id, bits = excluded.bits
                where excluded.bits < record_limits.bits""")
                .param("owner", owner)
                .param("dataset", dataset)
                .param("first", firstRecord)
                .update();
    }

    /** A record that already has a lower limit keeps it. */
    void lowerTo(UUID owner, UUID dataset, long bits) {
        db.sql("""
                insert into record_limits (hash, owner_id, limit_id, bits)
                select distinct hash, ?, ?, ? from dataset_records where dataset_id = ?
                on conflict (hash, owner_id) do update set limit_id = excluded.limit_id, bits = excluded.bits
                where excluded.bits < record_limits.bits""").params(owner, UUID.randomUUID(), bits, dataset).update();
    }
}
