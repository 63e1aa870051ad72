package org.blindstrand.formats;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import org.blindstrand.formats.MemberTable.Member;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MemberTableTest {
    private static final String A = "0a".repeat(32);
    private static final String B = "b1".repeat(32);
    private static final List<Member> BOTH =
            List.of(new Member("Zürich, Nord", A, "https://a.example"), new Member("=B", B, "https://b.example"));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "name\tkey\turl\nZürich, Nord\t$A\thttps://a.example\n=B\t$B\thttps://b.example",
                "\uFEFFLab name,Fingerprint,Node URL\r\n\"Zürich, Nord\",$A,https://a.example\r\n,,\r\n=B,$B,https://b.example\r\n",
                "sep=;\nMembers 2030;;;\nAddress;Lab;Key;URL\n1 Main St;Zürich, Nord; $A ;https://a.example\n;=B;$GROUPED;https://b.example\n",
                "key\tname\turl\n$A\tZu\u0308rich, Nord\thttps://a.example\nkey\tname\turl\n$B\t'=B\thttps://b.example\n",
                "# From https://example.org\nhttps://a.example\t$A\tZürich, Nord\rhttps://b.example\t$B\t=B\r"
            })
    void aTableAsPeopleSaveItGivesTheSameMembers(String table) throws IOException {
        assertThat(read(table, UTF_8)).isEqualTo(BOTH);
    }

    @Test
    void soDoesExcelsUnicodeText() throws IOException {
        assertThat(read("Zürich, Nord\t$A\thttps://a.example\r\n=B\t$B\thttps://b.example\r\n", UTF_16))
                .isEqualTo(BOTH);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            name,key~A,$A                                   | Line 1: there is no column url
            name,key,url                                    | no member
            name,key,url~A,$A,https://a~B,1.2E+63,https://b | Line 3: the key of B
            name,key,url~A,$A,https://a~B,$A,https://b      | Line 3: line 2 has the same key
            name,key,url~,$A,https://a                      | Line 2: the lab has no name
            name,key,url~A,$A,a.example                     | Line 2: the url of A
            lab,name,key,url~A,Head of A,$A,https://a       | several columns could be the name
            A,0a0a,https://a~B,$B,https://b                 | A key is 64
            >genome~ACGT                                    | needs the columns
            """)
    void aFaultIsNamedWithItsLine(String table, String message) {
        assertThatThrownBy(() -> read(table.replace('~', '\n'), UTF_8))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining(message);
    }

    private static List<Member> read(String table, Charset encoding) throws IOException {
        String text = table.replace("$A", A)
                .replace("$B", B)
                .replace("$GROUPED", B.toUpperCase(Locale.ROOT).replaceAll("....", "$0 "));
        return MemberTable.read(new ByteArrayInputStream(text.getBytes(encoding)));
    }
}
