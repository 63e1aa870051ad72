package org.blindstrand.node.sharing;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.metadata.TextTable;
import org.blindstrand.node.comparisons.NameSharing;
import org.blindstrand.node.messages.SharedColumns;
import org.blindstrand.node.storage.Vault;
import org.blindstrand.node.web.PlainText;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The columns of metadata that this lab has chosen to share, under each agreement and in each network. */
@Component
public record ColumnChoices(JdbcClient db, Vault vault) {
    private static final String FIELD = "shareColumns";

    /** Reads a request's choice. A column need not exist yet, since a lab may join before it has uploaded a table. */
    public static List<String> checked(@Nullable List<String> asked, Terms terms) {
        Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        List<String> columns = Objects.requireNonNullElse(asked, List.<String>of()).stream()
                .map(name -> PlainText.require(FIELD, TextTable.tidy(Objects.requireNonNullElse(name, ""))))
                .filter(seen::add)
                .toList();
        if (columns.size() > SharedColumns.MOST_COLUMNS) {
            throw Problem.invalidField(FIELD, "A lab shares at most " + SharedColumns.MOST_COLUMNS + " columns.");
        } else if (!columns.isEmpty()) {
            NameSharing.requireLinksToBoth(FIELD, terms);
        }
        return columns;
    }

    /** For the audit log, which administrators read. */
    public static String inWords(List<String> columns) {
        return columns.size() + " columns of metadata shared";
    }

    /** Takes an agreement's id or a network's. */
    public List<String> of(UUID id) {
        return db.sql("""
                select id, sealed_columns from column_choices
                where id = coalesce((select network_id from column_choices where id = :id), :id)""")
                .param("id", id)
                .query((row, _) ->
                        List.of(vault.openJson(place(row.getObject(1, UUID.class)), row.getBytes(2), String[].class)))
                .optional()
                .orElse(List.of());
    }

    /** Returns whether that is a change. */
    public boolean set(UUID id, List<String> columns) {
        if (columns.equals(of(id))) {
            return false;
        }
        db.sql("""
                insert into column_choices (id, sealed_columns) values (?, ?)
                on conflict (id) do update set sealed_columns = excluded.sealed_columns""").params(id, vault.sealJson(place(id), columns)).update();
        return true;
    }

    /** An agreement between two members has no choice of its own. */
    public void follow(UUID agreement, UUID network) {
        db.sql("insert into column_choices (id, network_id) values (?, ?)")
                .params(agreement, network)
                .update();
    }

    private static UUID place(UUID id) {
        return Vault.place(id, "shared columns");
    }
}
