package org.blindstrand.node.audit;

import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Enters in the audit log that an account was given a result. Call it whatever the result says, so that the log tells nothing of it.
 */
@Component
public record ResultReads(JdbcClient db) {
    private static final String ENTER = """
            insert into audit_log (account, action, subject, detail)
            select :account, 'comparison.result-read', :subject, :form
            where not exists (
                select from audit_log
                where action = 'comparison.result-read' and account = :account and subject = :subject and (:isOnce or detail = :form and at > now() - interval '24 hours'))
            """;

    /** The subject of links that were asked for under no one agreement. */
    private static final String ALL_AGREEMENTS = "all agreements";

    /** Each form of a result gets one entry in 24 hours, so that polling does not flood the log. */
    public void record(String account, UUID comparison, String form) {
        enter(account, comparison.toString(), form, false);
    }

    public void recordLinks(String account, @Nullable UUID agreement, String form) {
        enter(account, agreement == null ? ALL_AGREEMENTS : agreement.toString(), form, false);
    }

    /** A list shows many results at each visit, so it is entered only for one that has no entry yet. */
    public void recordListed(String account, UUID comparison) {
        enter(account, comparison.toString(), "in a list", true);
    }

    private void enter(String account, String subject, String form, boolean isOnce) {
        db.sql(ENTER)
                .param("isOnce", isOnce)
                .param("account", account)
                .param("subject", subject)
                .param("form", form)
                .update();
    }
}
