package org.blindstrand.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.CookieManager;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import org.blindstrand.cli.Output;
import org.blindstrand.node.web.Json;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import tools.jackson.databind.JsonNode;

/**
 * A `serve` process with a 512 MB heap, which other nodes reach through a {@link FaultyProxy}. The system picks its port
 * at each start, so that nothing else can take it first. The proxy's port stays.
 */
public final class ServedNode implements AutoCloseable {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final String DATA = ".blindstrand";
    private static final Pattern READY = Pattern.compile("(?s)The node is ready.*?http://127\\.0\\.0\\.1:(\\d+).*\\n");

    public final FaultyProxy proxy;
    private final Path folder;
    private final Map<String, String> environment;
    private final List<String> program;
    private volatile Jar jar;
    private volatile int port;
    private String token;
    private String cookie;

    ServedNode(Path folder, Map<String, String> settings) throws IOException {
        this(Layout.PROGRAM, Layout.withDatabasePrograms(folder, List.of(DATA)), settings, null);
    }

    public ServedNode(Path jarFile, Path folder, Map<String, String> settings) throws IOException {
        this(Jar.program(jarFile), folder, settings, null);
    }

    private ServedNode(List<String> program, Path folder, Map<String, String> settings, ServedNode first)
            throws IOException {
        this.program = program;
        this.folder = Files.createDirectories(folder);
        proxy = first == null ? new FaultyProxy(this::livePort) : first.proxy;
        token = first == null ? null : first.token;
        environment = new HashMap<>(settings);
        environment.put("JAVA_TOOL_OPTIONS", "-Xmx512m -XX:+ExitOnOutOfMemoryError " + Jar.QUICK_START);
        environment.put("BLINDSTRAND_PEER_URL", proxy.url());
        environment.putIfAbsent("BLINDSTRAND_NAME", folder.getFileName().toString());
        start(Map.of());
    }

    /** Another process with this node's keys and database. It gets calls once it {@link #joinsTheProxy}. */
    ServedNode replica(Path otherFolder) throws IOException {
        Path data = dataFolder();
        var settings = new HashMap<>(environment);
        settings.put("BLINDSTRAND_IDENTITY_FILE", data.resolve("identity.pem").toString());
        settings.put("BLINDSTRAND_STORAGE_KEY_FILE", data.resolve("storage.key").toString());
        settings.put("SPRING_DATASOURCE_URL", databaseUrl());
        settings.put("SPRING_DATASOURCE_USERNAME", "postgres");
        settings.put("SPRING_DATASOURCE_PASSWORD", databasePassword());
        return new ServedNode(program, otherFolder, settings, this);
    }

    void joinsTheProxy() {
        proxy.addReplica(this::livePort);
    }

    /** Where the API is, until the node restarts. */
    public String url() {
        return "http://127.0.0.1:" + port;
    }

    String log() throws IOException {
        return jar.out();
    }

    /** The event socket of a browser that signed in at any replica. */
    List<String> eventsFor(ServedNode signedInAt) {
        List<String> events = new CopyOnWriteArrayList<>();
        HTTP.newWebSocketBuilder()
                .header("Cookie", signedInAt.cookie)
                .buildAsync(URI.create("ws://127.0.0.1:" + port + "/api/v1/events"), new WebSocket.Listener() {
                    @Override
                    public CompletionStage<?> onText(WebSocket socket, CharSequence text, boolean last) {
                        events.add(text.toString());
                        return WebSocket.Listener.super.onText(socket, text, last);
                    }
                })
                .join();
        return events;
    }

    void start(Map<String, String> changedSettings) throws IOException {
        environment.putAll(changedSettings);
        port = 0;
        jar = new Jar(program, folder, environment, "serve", "--port", "0");
    }

    public void awaitReady() throws IOException, InterruptedException {
        jar.awaitReady(() -> READY.matcher(jar.out()).find());
        port = Integer.parseInt(
                READY.matcher(jar.out()).results().findFirst().orElseThrow().group(1));
        if (token == null) {
            token = newToken(jar.out().replaceFirst("(?s).*code=(\\S+).*", "$1"));
        }
    }

    Path dataFolder() {
        return folder.resolve(DATA);
    }

    Process process() {
        return jar.process;
    }

    ProcessHandle database() throws IOException {
        return Jar.database(dataFolder());
    }

    /** A GET if there is no body. */
    CompletableFuture<HttpResponse<String>> send(String route, Object body) {
        return HTTP.sendAsync(
                request(route, body).header("Authorization", "Bearer " + token).build(), BodyHandlers.ofString());
    }

    public JsonNode call(String route, Object body, int status) {
        return expect(send(route, body).join(), status);
    }

    JsonNode put(String route, Object body) {
        HttpRequest request = request(route, body)
                .PUT(BodyPublishers.ofString(Output.json(body)))
                .header("Authorization", "Bearer " + token)
                .build();
        return expect(HTTP.sendAsync(request, BodyHandlers.ofString()).join(), 200);
    }

    public JsonNode get(String route) {
        return call(route, null, 200);
    }

    public String upload(String bases) {
        return call("/datasets", bases, 201).get("id").asString();
    }

    /** Makes the node's background tasks of this name due, as the passing of time would. Returns how many there were. */
    int makeDue(String task) throws IOException {
        return JdbcClient.create(new DriverManagerDataSource(databaseUrl(), "postgres", databasePassword()))
                .sql("update background_tasks set execution_time = now() where task_name = ?")
                .param(task)
                .update();
    }

    /** The port of a node that has died may belong to any process by now. */
    private int livePort() {
        return port != 0 && jar.process.isAlive() ? port : 0;
    }

    private String databaseUrl() throws IOException {
        List<String> pidFile = Files.readAllLines(dataFolder().resolve("postgres/postmaster.pid"));
        return "jdbc:postgresql://127.0.0.1:" + pidFile.get(3) + "/postgres";
    }

    private String databasePassword() throws IOException {
        return Files.readString(dataFolder().resolve("postgres.password"));
    }

    private String newToken(String code) throws IOException, InterruptedException {
        try (HttpClient browser = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .cookieHandler(new CookieManager())
                .build()) {
            HttpRequest signIn = request("/session", Map.of("code", code)).build();
            HttpResponse<String> signedIn = browser.send(signIn, BodyHandlers.ofString());
            JsonNode session = expect(signedIn, 200);
            cookie = signedIn.headers().firstValue("Set-Cookie").orElseThrow().split(";", 2)[0];
            HttpRequest create = request("/tokens", Map.of("name", "test"))
                    .header("X-CSRF-TOKEN", session.get("csrfToken").asString())
                    .build();
            return expect(browser.send(create, BodyHandlers.ofString()), 201)
                    .get("token")
                    .asString();
        }
    }

    private HttpRequest.Builder request(String route, Object body) {
        var request = HttpRequest.newBuilder(URI.create(url() + "/api/v1" + route));
        if (body == null) {
            return request;
        }
        return body instanceof String text
                ? request.header("Content-Type", "text/plain").POST(BodyPublishers.ofString(text))
                : request.header("Content-Type", "application/json").POST(BodyPublishers.ofString(Output.json(body)));
    }

    public static JsonNode expect(HttpResponse<String> response, int status) {
        assertThat(response.statusCode()).as(response.body()).isEqualTo(status);
        return Json.MAPPER.readTree(response.body());
    }

    @Override
    public void close() throws IOException, InterruptedException {
        proxy.close();
        stop();
    }

    /** Prints the node's warnings, which the test's report then holds. */
    void stop() throws IOException, InterruptedException {
        jar.close();
        (jar.out() + jar.err())
                .lines()
                .filter(line -> line.matches(".*(WARN|ERROR|Exception|Error).*"))
                .forEach(line -> Cli.print(folder.getFileName() + ": " + line));
    }
}
