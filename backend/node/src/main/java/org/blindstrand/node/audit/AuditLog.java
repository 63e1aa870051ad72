package org.blindstrand.node.audit;

import java.time.OffsetDateTime;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.DataClassRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads the audit log, newest first. */
@Component
public record AuditLog(JdbcClient db) {
    private static final String PAGE = """
            select * from audit_log
            where id < ? and starts_with(action, ?) and exists (
                select from unnest(?::text[]) wanted
                where strpos(fold_case(concat_ws(E'\\n', account, subject, detail)), fold_case(wanted)) > 0)
            order by id desc limit ?
            """;

    public record Entry(
            long id,
            OffsetDateTime at,
            @Nullable String account,
            String action,
            @Nullable String subject,
            @Nullable String detail) {}

    /** The entries whose action begins that way, and whose account, subject or detail holds any of the texts. */
    public List<Entry> find(long beforeId, String action, Collection<String> texts, int limit) {
        return db.sql(PAGE)
                .params(beforeId, action, texts.toArray(String[]::new), limit)
                .query(new DataClassRowMapper<>(Entry.class))
                .list();
    }
}
