package org.blindstrand.node.audit;

import java.time.OffsetDateTime;
import java.util.List;
import org.blindstrand.node.api.AuditApi;
import org.blindstrand.node.api.AuditEntryDto;
import org.blindstrand.node.api.AuditListDto;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.bind.annotation.RestController;

/** The access rules keep this route to administrators. */
@RestController
record AuditController(JdbcClient db) implements AuditApi {
    private static final String PAGE = """
            select * from audit_log
            where id < ? and starts_with(action, ?)
                and strpos(lower(concat_ws(E'\\n', account, subject, detail)), lower(?)) > 0
            order by id desc limit ?
            """;

    @Override
    public AuditListDto listAudit(Integer limit, @Nullable String cursor, @Nullable String q, @Nullable String action) {
        List<AuditEntryDto> entries = db.sql(PAGE)
                .params(before(cursor), filter("action", action), filter("q", q), limit + 1)
                .query((row, _) -> new AuditEntryDto(
                                row.getLong("id"), row.getObject("at", OffsetDateTime.class), row.getString("action"))
                        .account(row.getString("account"))
                        .subject(row.getString("subject"))
                        .detail(row.getString("detail")))
                .list();
        if (entries.size() <= limit) {
            return new AuditListDto(entries);
        }
        List<AuditEntryDto> page = entries.subList(0, limit);
        return new AuditListDto(page).next(page.getLast().getId().toString());
    }

    private static String filter(String name, @Nullable String text) {
        if (text != null && text.indexOf('\0') >= 0) {
            throw Problem.invalidRequest("`" + name + "` must not hold a NUL character.");
        }
        return text == null ? "" : text.strip();
    }

    private static long before(@Nullable String cursor) {
        try {
            return cursor == null ? Long.MAX_VALUE : Long.parseLong(cursor);
        } catch (NumberFormatException e) {
            throw Problem.invalidRequest("`cursor` is not the `next` of an earlier page.");
        }
    }
}
