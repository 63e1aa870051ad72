package org.blindstrand.node.audit;

import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Appends to the audit log. Changes to datasets and comparisons need no call: the database records them itself. */
@Component
public record Audit(JdbcClient db) {

    /** Entries are for good, and administrators read them: pass no secret, sequence or result. */
    public void record(@Nullable String account, String action, @Nullable Object subject, @Nullable String detail) {
        db.sql("insert into audit_log (account, action, subject, detail) values (?, ?, ?, ?)")
                .param(account)
                .param(action)
                .param(subject == null ? null : subject.toString())
                .param(detail)
                .update();
    }
}
