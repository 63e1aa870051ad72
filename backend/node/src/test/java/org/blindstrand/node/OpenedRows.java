package org.blindstrand.node;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;
import javax.crypto.spec.IvParameterSpec;
import org.blindstrand.node.storage.Vault;
import org.springframework.test.util.ReflectionTestUtils;

/** What somebody with a node's database and its storage key can read. */
final class OpenedRows {
    private static final int START = Short.BYTES + 12;
    private static final int TAG = 16;

    private OpenedRows() {}

    /** Every value of every table, with a character for each byte. */
    static String of(TestNode node) {
        var all = new StringBuilder();
        node.db()
                .sql("select tablename from pg_tables where schemaname = current_schema()")
                .query(String.class)
                .list()
                .forEach(table -> node.db().sql("select * from " + table).query().listOfRows().stream()
                        .flatMap(row -> row.values().stream())
                        .forEach(value -> all.append(
                                        value instanceof byte[] bytes
                                                ? new String(open(node, bytes), ISO_8859_1)
                                                : value)
                                .append('\n')));
        return all.toString();
    }

    /** GCM encrypts in counter mode, so this opens a value without knowing the id that it was sealed under. */
    static byte[] open(TestNode node, byte[] sealed) {
        var keys = (Map<?, ?>) ReflectionTestUtils.getField(node.bean(Vault.class), "dataKeys");
        Object sealer = sealed.length < START + TAG
                ? null
                : keys.get((int) ByteBuffer.wrap(sealed).getShort());
        if (sealer == null) {
            return sealed;
        }
        try {
            Cipher cipher = Cipher.getInstance("AES/CTR/NoPadding");
            byte[] counter = ByteBuffer.allocate(16)
                    .put(sealed, Short.BYTES, 12)
                    .putInt(2)
                    .array();
            cipher.init(
                    Cipher.DECRYPT_MODE,
                    (SecretKey) ReflectionTestUtils.getField(sealer, "key"),
                    new IvParameterSpec(counter));
            byte[] plain = cipher.doFinal(sealed, START, sealed.length - START - TAG);
            return new String(plain, ISO_8859_1).startsWith("\u001f\u008b\b")
                    ? new GZIPInputStream(new ByteArrayInputStream(plain)).readAllBytes()
                    : plain;
        } catch (GeneralSecurityException | IOException e) {
            throw new IllegalStateException(e);
        }
    }
}
