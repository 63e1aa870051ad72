package org.blindstrand.node;

import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.util.List;
import java.util.Map;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.blindstrand.app.Jar;

/** A real nginx on loopback, with the shipped configuration and a certificate of its own. */
final class Nginx implements AutoCloseable {
    static final Path PROGRAM = Path.of("/usr/sbin/nginx");

    private static final String MAIN = """
            daemon off;
            master_process off;
            pid nginx.pid;
            events {}
            http {
                client_body_temp_path body;
                proxy_temp_path proxy;
                fastcgi_temp_path fastcgi;
                uwsgi_temp_path uwsgi;
                scgi_temp_path scgi;
                access_log off;
                include site.conf;
            }
            """;

    final URI url;

    /** Makes a JVM trust the certificate. */
    final String trustOptions;

    final SSLContext trust = SSLContext.getInstance("TLS");
    private final Jar server;

    Nginx(Path shipped, Path folder, int port, int nodePort) throws Exception {
        url = URI.create("https://127.0.0.1:" + port);
        Archive.run(
                folder,
                "sh",
                "-c",
                "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem");
        KeyStore store = KeyStore.getInstance("PKCS12");
        store.load(null, null);
        try (InputStream in = Files.newInputStream(folder.resolve("fullchain.pem"));
                OutputStream out = Files.newOutputStream(folder.resolve("trust.p12"))) {
            store.setCertificateEntry(
                    "nginx", CertificateFactory.getInstance("X.509").generateCertificate(in));
            store.store(out, "public".toCharArray());
        }
        trustOptions = "-Djavax.net.ssl.trustStore=" + folder.resolve("trust.p12")
                + " -Djavax.net.ssl.trustStorePassword=public";
        TrustManagerFactory managers = TrustManagerFactory.getInstance("PKIX");
        managers.init(store);
        trust.init(null, managers.getTrustManagers(), null);

        Files.writeString(folder.resolve("nginx.conf"), MAIN);
        Files.writeString(
                folder.resolve("site.conf"),
                Files.readString(shipped)
                        .replace("listen 443", "listen 127.0.0.1:" + port)
                        .replace("listen [::]:443 ssl;", "")
                        .replace("127.0.0.1:8080", "127.0.0.1:" + nodePort)
                        .replace("/etc/blindstrand/tls", folder.toString()));
        server = new Jar(
                List.of(PROGRAM.toString(), "-p", folder + "/", "-c", "nginx.conf", "-e", "stderr"), folder, Map.of());
        server.awaitReady(() -> Files.exists(folder.resolve("nginx.pid")));
    }

    @Override
    public void close() throws InterruptedException {
        server.close();
    }
}
