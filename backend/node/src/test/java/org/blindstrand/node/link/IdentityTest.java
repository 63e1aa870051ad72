package org.blindstrand.node.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.spec.ECGenParameterSpec;
import java.util.Locale;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.openssl.jcajce.JcaPEMWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IdentityTest {
    @TempDir
    Path folder;

    @Test
    void keepsOneKeyInOnePrivateFile() throws IOException {
        Path file = folder.resolve("new/identity.pem");
        Fingerprint first = Identity.loadOrCreate(file).fingerprint();

        assertThat(Identity.loadOrCreate(file).fingerprint()).isEqualTo(first);
        assertThat(Identity.loadOrCreate(folder.resolve("other.pem")).fingerprint())
                .isNotEqualTo(first);
        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
        assertThat(file.getParent().toFile().list()).containsExactly("identity.pem");
    }

    @Test
    void refusesADamagedFileAndLeavesItAlone() throws IOException {
        Path file = folder.resolve("identity.pem");
        Identity.loadOrCreate(file);
        String truncated = Files.readString(file).substring(0, 100);
        Files.writeString(file, truncated);

        assertThatIOException().isThrownBy(() -> Identity.loadOrCreate(file)).withMessageContaining(file.toString());
        assertThat(file).hasContent(truncated);
    }

    @Test
    void readsTheKeysThatOpensslAndHelmWriteOnP256Only() throws Exception {
        KeyPair pair = writeAsSec1("secp256r1");
        assertThat(Identity.load(folder.resolve("secp256r1")).fingerprint())
                .isEqualTo(Fingerprint.ofKey(pair.getPublic()));

        writeAsSec1("secp384r1");
        assertThatIOException()
                .isThrownBy(() -> Identity.load(folder.resolve("secp384r1")))
                .withMessageContaining("P-256");
    }

    private KeyPair writeAsSec1(String curve) throws Exception {
        KeyPairGenerator keys = KeyPairGenerator.getInstance("EC", new BouncyCastleProvider());
        keys.initialize(new ECGenParameterSpec(curve));
        KeyPair pair = keys.generateKeyPair();
        try (var pem = new JcaPEMWriter(Files.newBufferedWriter(folder.resolve(curve)))) {
            pem.writeObject(pair.getPrivate());
        }
        assertThat(Files.readString(folder.resolve(curve))).startsWith("-----BEGIN EC PRIVATE KEY");
        return pair;
    }

    @Test
    void fingerprintsSurviveTextAndBytes() {
        Fingerprint fingerprint = Fingerprint.parse("0a".repeat(32));
        assertThat(Fingerprint.parse(fingerprint.toString().toUpperCase(Locale.ROOT)))
                .isEqualTo(fingerprint);
        assertThat(Fingerprint.of(fingerprint.bytes())).isEqualTo(fingerprint);
        assertThatIllegalArgumentException().isThrownBy(() -> Fingerprint.parse("0a".repeat(31)));
        assertThatIllegalArgumentException().isThrownBy(() -> Fingerprint.parse("0g".repeat(32)));
    }
}
