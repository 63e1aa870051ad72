package org.blindstrand.node;

import java.util.List;
import java.util.UUID;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * A copy of every table of a node, which can be put back while the node runs. That saves a restart. It rewinds all that the node
 * has stored, so it is not for the nodes that tests share.
 */
record Backup(TestNode node, String schema, List<Table> tables) {
    record Table(String name, String columns) {}

    static Backup of(TestNode node) {
        String schema = "backup_" + UUID.randomUUID().toString().replace("-", "");
        List<Table> tables = node.db()
                .sql("""
                        select table_name, string_agg(quote_ident(column_name), ', ')
                        from information_schema.columns join information_schema.tables using (table_schema, table_name)
                        where table_schema = 'public' and table_type = 'BASE TABLE' and is_generated = 'NEVER' group by 1""")
                .query((row, _) -> new Table(row.getString(1), row.getString(2)))
                .list();
        var script =
                new StringBuilder("set transaction isolation level repeatable read; create schema " + schema + ";");
        tables.forEach(
                table -> script.append("create unlogged table %s.%2$s as table %2$s;".formatted(schema, table.name())));
        run(node, script);
        return new Backup(node, schema, tables);
    }

    /** Triggers and foreign keys are off meanwhile, as they are when a dump is loaded. */
    void restore() {
        var script = new StringBuilder("set local session_replication_role = replica;");
        tables.forEach(table -> script.append(
                "delete from %1$s; insert into %1$s (%2$s) overriding system value select %2$s from %3$s.%1$s;"
                        .formatted(table.name(), table.columns(), schema)));
        run(node, script);
    }

    private static void run(TestNode node, CharSequence script) {
        node.bean(TransactionTemplate.class)
                .executeWithoutResult(_ -> node.db().sql(script.toString()).update());
    }
}
