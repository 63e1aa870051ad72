package org.blindstrand.node;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.blindstrand.app.Jar;
import org.blindstrand.node.storage.ReservedPort;

/** A real nginx on loopback, with the archive's configuration. */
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
    private final ReservedPort port = new ReservedPort();
    private final Jar server;

    Nginx(Archive archive, Authority authority, Path folder, int nodePort) throws Exception {
        url = URI.create("https://127.0.0.1:" + port.number());
        authority.issueInto(Files.createDirectories(folder));
        Files.writeString(folder.resolve("nginx.conf"), MAIN);
        Files.writeString(
                folder.resolve("site.conf"),
                Files.readString(archive.home.resolve("deploy/nginx/blindstrand.conf"))
                        .replace("listen 443", "listen 127.0.0.1:" + port.number())
                        .replace("listen [::]:443 ssl;", "")
                        .replace("127.0.0.1:8080", "127.0.0.1:" + nodePort)
                        .replace("/etc/blindstrand/tls", folder.toString()));
        server = new Jar(
                List.of(PROGRAM.toString(), "-p", folder + "/", "-c", "nginx.conf", "-e", "stderr"), folder, Map.of());
        server.awaitReady(() -> Files.exists(folder.resolve("nginx.pid")));
    }

    String log() throws IOException {
        return server.err();
    }

    @Override
    public void close() throws IOException, InterruptedException {
        server.close();
        port.close();
    }
}
