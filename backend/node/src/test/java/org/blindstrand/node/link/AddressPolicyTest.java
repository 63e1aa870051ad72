package org.blindstrand.node.link;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.InetAddress;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The policy alone. Nothing here resolves a name or connects. */
class AddressPolicyTest {
    private static final AddressPolicy LISTED = new AddressPolicy(
            List.of("Node.example.org", " *.labs.example.net", "192.0.2.0/24", "2001:db8::/32", "198.51.100.7"));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "169.254.169.254",
                "169.254.0.1",
                "::ffff:169.254.169.254",
                "fe80::1",
                "febf::1%1",
                "64:ff9b::a9fe:a9fe",
                "fd00:ec2::254",
                "100.100.100.200",
                "0.0.0.0",
                "::",
                "224.0.0.1",
                "ff02::1"
            })
    void refusesInfrastructureUnderAnyNameAndList(String address) {
        for (AddressPolicy policy :
                List.of(AddressPolicy.DEFAULT, LISTED, new AddressPolicy(List.of("0.0.0.0/0", "::/0")))) {
            assertThatThrownBy(() -> policy.check("node.example.org", InetAddress.ofLiteral(address)))
                    .isInstanceOf(AddressRefusedException.class)
                    .hasMessageContaining("never dials");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"127.0.0.1", "::1", "10.1.2.3", "203.0.113.9", "169.255.0.1", "2001:db8::1"})
    void withoutAListAllElseIsAllowed(String address) {
        assertThatCode(() -> AddressPolicy.DEFAULT.check("any.example", InetAddress.ofLiteral(address)))
                .doesNotThrowAnyException();
    }

    @ParameterizedTest
    @CsvSource({
        "NODE.example.org., 203.0.113.9",
        "a.b.labs.example.net, 203.0.113.9",
        "x.example, 192.0.2.200",
        "x.example, 2001:db8::5",
        "x.example, 198.51.100.7"
    })
    void aListAllowsByNameOrByAddress(String host, String address) {
        assertThatCode(() -> LISTED.check(host, InetAddress.ofLiteral(address))).doesNotThrowAnyException();
    }

    @ParameterizedTest
    @CsvSource({
        "xnode.example.org, 203.0.113.9",
        "node.example.org.x.example, 203.0.113.9",
        "xlabs.example.net, 203.0.113.9",
        "localhost, 127.0.0.1",
        "x.example, 192.0.3.1",
        "x.example, 198.51.100.8",
        "x.example, c000:200::1"
    })
    void aListRefusesTheRest(String host, String address) {
        assertThatThrownBy(() -> LISTED.check(host, InetAddress.ofLiteral(address)))
                .hasMessageContaining("blindstrand.dial.allow");
    }

    @ParameterizedTest
    @ValueSource(strings = {"https://node.example.org", "node.example.org:443", "10.0.0.0/33", "10.0.0.256", "*"})
    void aMistypedEntryStopsTheNode(String entry) {
        assertThatThrownBy(() -> new AddressPolicy(List.of(entry))).hasMessageContaining("'" + entry + "'");
    }
}
