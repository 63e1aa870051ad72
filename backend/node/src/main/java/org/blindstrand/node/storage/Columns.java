package org.blindstrand.node.storage;

import java.sql.Array;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.BitSet;
import java.util.List;
import org.blindstrand.formats.Finding;
import org.blindstrand.node.web.Json;
import org.jspecify.annotations.Nullable;
import org.springframework.lang.Contract;

/** Reads and writes PostgreSQL's arrays and JSON. A null array reads as empty. */
public final class Columns {
    private Columns() {}

    public static <T> @Nullable T json(ResultSet row, String column, Class<T> type) throws SQLException {
        String text = row.getString(column);
        return text == null ? null : Json.MAPPER.readValue(text, type);
    }

    /** The statement must cast it to {@code jsonb}. */
    @Contract("!null -> !null")
    public static @Nullable String toJson(@Nullable Object value) {
        return value == null ? null : Json.MAPPER.writeValueAsString(value);
    }

    public static List<String> texts(ResultSet row, String column) throws SQLException {
        Array array = row.getArray(column);
        return array == null ? List.of() : List.of((String[]) array.getArray());
    }

    /** Reads the column {@code findings}. */
    public static List<Finding> findings(ResultSet row) throws SQLException {
        return List.of(Json.MAPPER.readValue(row.getString("findings"), Finding[].class));
    }

    /** An array of numbers that are not negative. */
    public static BitSet bits(ResultSet row, String column) throws SQLException {
        var bits = new BitSet();
        integers(row, column).forEach(bits::set);
        return bits;
    }

    public static List<Integer> integers(ResultSet row, String column) throws SQLException {
        Array array = row.getArray(column);
        return array == null ? List.of() : List.of((Integer[]) array.getArray());
    }
}
