package org.blindstrand.node;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import tools.jackson.databind.JsonNode;

/** One dataset, and the calls with which its owner keeps it up to date. */
record LiveDataset(Visitor owner, String id) {
    static LiveDataset of(Visitor owner, String file) {
        return of(owner, "", file.getBytes(UTF_8));
    }

    static LiveDataset of(Visitor owner, String query, byte[] file) {
        return new LiveDataset(
                owner, TestNode.id(post(owner, "/datasets?" + query, file).expect(201)));
    }

    /** Takes paths and contents in turn. */
    static byte[] zip(String... files) {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (int i = 0; i < files.length; i += 2) {
                zip.putNextEntry(new ZipEntry(files[i]));
                zip.write(files[i + 1].getBytes(UTF_8));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** How many records an append added, skipped and replaced. */
    static List<Integer> counts(TestNode.Answer reply) {
        JsonNode counts = reply.expect(200).get("appended");
        return List.of(
                counts.get("added").asInt(),
                counts.get("skipped").asInt(),
                counts.get("replaced").asInt());
    }

    TestNode.Answer append(String file) {
        return append("", file);
    }

    TestNode.Answer append(String query, String file) {
        return append(query, file.getBytes(UTF_8));
    }

    TestNode.Answer append(String query, byte[] file) {
        return post(owner, route() + "/records?" + query, file);
    }

    TestNode.Answer replace(String file) {
        return append("existing=replace", file);
    }

    TestNode.Answer withdraw(int index) {
        return owner.call("POST", route() + "/records/" + index + "/withdraw");
    }

    TestNode.Answer rename(int index, String name) {
        return owner.call("PATCH", route() + "/records/" + index, Map.of("name", name));
    }

    TestNode.Answer change(Map<String, ?> fields) {
        return owner.call("PATCH", route(), fields);
    }

    JsonNode get() {
        return owner.get(route()).expect(200);
    }

    JsonNode records() {
        return owner.get(route() + "/records").expect(200).get("items");
    }

    /** Each as its index and its name. */
    List<String> listed() {
        return records()
                .valueStream()
                .map(record -> record.get("index") + " " + record.get("name").asString())
                .toList();
    }

    String route() {
        return "/datasets/" + id;
    }

    private static TestNode.Answer post(Visitor owner, String route, byte[] file) {
        var request = HttpRequest.newBuilder(URI.create(owner.node().url + "/api/v1" + route))
                .POST(BodyPublishers.ofByteArray(file));
        owner.headers().forEach(request::header);
        return new TestNode.Answer(TestNode.HTTP
                .sendAsync(request.build(), BodyHandlers.ofString())
                .join());
    }
}
