package org.blindstrand.node.panels;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.PanelFiles;
import org.blindstrand.formats.panels.Panel;
import org.blindstrand.node.web.Coded;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The table of panels. Each account has its own, whether it uploaded them or got them with an invitation. */
@Component
public final class Panels {
    private static final int MOST_FOR_AN_ACCOUNT = 200;

    /** A panel without its content. */
    public record Entry(String id, String kind, String name, int size, OffsetDateTime createdAt) {}

    /** The content as it is stored and sent. */
    @SuppressWarnings("ArrayRecordComponent") // Contents are never compared.
    public record Content(Panel.Kind kind, byte[] bytes) {
        public Panel read() throws IOException {
            return PanelFiles.read(kind, new ByteArrayInputStream(bytes));
        }
    }

    private final JdbcClient db;
    private final List<PanelUses> uses;

    Panels(JdbcClient db, List<PanelUses> uses) {
        this.db = db;
        this.uses = uses;
    }

    public static List<String> namedBy(Terms terms) {
        return Stream.concat(terms.panel().stream(), terms.mask().stream()).toList();
    }

    /** A panel that the account has already keeps its name. */
    public Entry add(UUID owner, String name, Panel panel) {
        String id = panel.id();
        if (!has(owner, id) && list(owner).size() >= MOST_FOR_AN_ACCOUNT) {
            throw new Problem(
                    ErrorCode.TOO_LARGE,
                    "An account keeps at most " + MOST_FOR_AN_ACCOUNT + " panels. Delete one first.");
        }
        db.sql(
                        "insert into panels (owner_id, id, kind, name, size, content) values (?, ?, ?, ?, ?, ?) on conflict do nothing")
                .params(
                        owner,
                        id,
                        panel.kind().toString(),
                        name,
                        panel.size(),
                        panel.content().getBytes(UTF_8))
                .update();
        return entry(owner, id);
    }

    public boolean has(UUID owner, String id) {
        return find(owner, id).isPresent();
    }

    public Entry entry(UUID owner, String id) {
        return find(owner, id).orElseThrow(() -> Problem.notFound("panel"));
    }

    public Content content(UUID owner, String id) {
        return db.sql("select kind, content from panels where owner_id = ? and id = ?")
                .params(owner, checked(id))
                .query((row, _) -> new Content(Coded.parse(Panel.Kind.class, row.getString(1)), row.getBytes(2)))
                .optional()
                .orElseThrow(() -> Problem.notFound("panel"));
    }

    /** The panel that a term names. */
    Panel get(UUID owner, String term, String id, Panel.Kind kind) {
        Entry entry = find(owner, id)
                .orElseThrow(() -> new Problem(
                        ErrorCode.INVALID_TERMS, "terms." + term + " names no panel of yours. Upload it first."));
        if (!entry.kind().equals(kind.toString())) {
            throw new Problem(
                    ErrorCode.INVALID_TERMS,
                    "terms." + term + " must be a panel of the kind " + kind + ", and this one is of the kind "
                            + entry.kind() + ".");
        }
        try {
            return content(owner, id).read();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    List<Entry> list(UUID owner) {
        return db.sql(
                        "select id, kind, name, size, created_at from panels where owner_id = ? order by created_at desc, id")
                .param(owner)
                .query((row, _) -> entryOf(row))
                .list();
    }

    void delete(UUID owner, String id) {
        String stored = entry(owner, id).id();
        if (uses.stream()
                .flatMap(some -> some.openTermsOf(owner).stream())
                .anyMatch(terms -> namedBy(terms).contains(stored))) {
            throw new Problem(
                    ErrorCode.PANEL_IN_USE,
                    "An open comparison or an agreement uses this panel. Cancel or revoke it, or wait until it ends.");
        }
        db.sql("delete from panels where owner_id = ? and id = ?")
                .params(owner, id)
                .update();
    }

    private Optional<Entry> find(UUID owner, String id) {
        return db.sql("select id, kind, name, size, created_at from panels where owner_id = ? and id = ?")
                .params(owner, checked(id))
                .query((row, _) -> entryOf(row))
                .optional();
    }

    /** PostgreSQL would refuse some texts, and no panel has them as its id. */
    private static String checked(String id) {
        return id.matches("[0-9a-f]{64}") ? id : "";
    }

    private static Entry entryOf(ResultSet row) throws SQLException {
        return new Entry(
                row.getString(1),
                row.getString(2),
                row.getString(3),
                row.getInt(4),
                row.getObject(5, OffsetDateTime.class));
    }
}
