package org.blindstrand.node.idempotency;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.http.MediaType;

/**
 * What a key stands for. The request's digest is sealed along with the reply, as it would confirm a guess at an
 * uploaded sequence.
 */
record FirstReply(String requestDigest, int status, String json) {
    static FirstReply decode(byte[] encoded) {
        String[] parts = new String(encoded, UTF_8).split(" ", 3);
        return new FirstReply(parts[0], Integer.parseInt(parts[1]), parts[2]);
    }

    byte[] encode() {
        return (requestDigest + " " + status + " " + json).getBytes(UTF_8);
    }

    void replay(HttpServletResponse response) throws IOException {
        response.setStatus(status);
        response.setHeader("Idempotent-Replayed", "true");
        response.setContentType(MediaType.APPLICATION_JSON_VALUE);
        response.getOutputStream().write(json.getBytes(UTF_8));
    }

    @Override
    public String toString() {
        return "FirstReply[" + status + "]";
    }
}
