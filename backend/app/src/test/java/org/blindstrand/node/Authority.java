package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;

/** A private certificate authority, which nothing trusts until it is told to. */
final class Authority {
    private static final String NEW = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes ";

    final Path certificate;
    private final Path folder;

    Authority(Path folder) throws Exception {
        this.folder = Files.createDirectory(folder);
        certificate = folder.resolve("authority.pem");
        Archive.run(
                folder,
                "sh",
                "-c",
                NEW + "-subj /CN=Authority -addext keyUsage=keyCertSign -keyout authority.key -out authority.pem");
    }

    /** Writes a key and a certificate for 127.0.0.1 alone, under the names that the shipped nginx file has. */
    void issueInto(Path tls) throws Exception {
        Archive.run(
                tls,
                "sh",
                "-c",
                NEW + "-CA \"$0/authority.pem\" -CAkey \"$0/authority.key\" -subj /CN=Server"
                        + " -addext basicConstraints=CA:FALSE -addext subjectAltName=IP:127.0.0.1"
                        + " -keyout privkey.pem -out fullchain.pem",
                folder.toString());
    }

    /** Takes the manual's steps, and returns the option with which the archive's Java then trusts this authority. */
    String addToTrustStoreOf(Archive archive) throws Exception {
        String steps = Files.readString(archive.home.resolve("docs/operations.md"))
                .replaceFirst("(?s).*### A private authority.*?```sh(.*?)```.*", "$1");
        assertThat(steps.strip()).startsWith("cp ");
        Archive.run(
                folder,
                "sh",
                "-ec",
                steps.replace("/opt/blindstrand", "\"$0\"").replace("/etc/blindstrand", "."),
                archive.home.toString());
        return "-Djavax.net.ssl.trustStore=" + folder.resolve("cacerts");
    }

    /** For the test's own requests. */
    SSLContext trust() throws Exception {
        KeyStore store = KeyStore.getInstance("PKCS12");
        store.load(null, null);
        try (InputStream in = Files.newInputStream(certificate)) {
            store.setCertificateEntry(
                    "own", CertificateFactory.getInstance("X.509").generateCertificate(in));
        }
        TrustManagerFactory managers = TrustManagerFactory.getInstance("PKIX");
        managers.init(store);
        SSLContext trust = SSLContext.getInstance("TLS");
        trust.init(null, managers.getTrustManagers(), null);
        return trust;
    }
}
