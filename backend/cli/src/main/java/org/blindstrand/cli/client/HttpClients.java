package org.blindstrand.cli.client;

import java.net.http.HttpClient;
import java.time.Duration;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;

/** The clients that this process has open. A JVM that exits waits 300 ms for the thread of any that is left so. */
public final class HttpClients {
    private static final Set<HttpClient> OPEN = Collections.newSetFromMap(new WeakHashMap<>());

    private HttpClients() {}

    /** It follows no redirect, so a token goes to one address alone. */
    static synchronized HttpClient open() {
        HttpClient client = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .connectTimeout(Duration.ofSeconds(10))
                .build();
        OPEN.add(client);
        return client;
    }

    public static synchronized void closeAll() {
        OPEN.forEach(HttpClient::shutdownNow);
    }
}
